#include "rules/party/scaling.h"

#include "game/party.h"
#include "rules/spawn.h"

/* Nothing is added this near to a hero, where it would be seen to appear. */
enum { OUT_OF_SIGHT = 8 };

static void toughen(const struct game *game, struct actor *monster, int extra_heroes)
{
    int health = monster->kind->monster.stats[STAT_HEALTH];
    actor_change_stat(monster, STAT_HEALTH, health * game->world->party.health * extra_heroes / 100,
                      true);
}

/* Only common things are copied: whatever a story may count on has no frequency. */
static bool is_copied(struct game *game, struct placement placed, int chance)
{
    const struct hero *nearest = party_nearest(game, placed.at);
    return placed.thing->occurrence.frequency > 0 && !placed.thing->unique &&
           point_distance(nearest->actor.position, placed.at) > OUT_OF_SIGHT &&
           random_chance(&game->random, chance);
}

static void add_monsters(struct game *game)
{
    struct stage *stage = game->stage;
    const struct placements *monsters = &stage->level->placements[PLACEMENT_MONSTER];
    for (int i = 0; i < monsters->count && stage->monster_count < STAGE_MAX_MONSTERS; i++) {
        struct placement placed = monsters->all[i];
        if (placed.thing->monster.peaceful ||
            !is_copied(game, placed, game->world->party.monsters) ||
            !game_find_room(game, stage, &placed.at, 2) ||
            !actor_can_stand(&(struct actor){.kind = placed.thing},
                             stage_terrain(stage, placed.at)))
            continue;
        struct actor *monster = spawn_monster(game, stage, placed.thing, placed.at);
        spawn_outfit_monster(game, monster);
        toughen(game, monster, stage->extra_heroes);
        if (random_chance(&game->random, placed.thing->monster.sleeps))
            monster->mind.awareness = AWARENESS_ASLEEP;
    }
}

static void add_supplies(struct game *game)
{
    struct stage *stage = game->stage;
    const struct placements *items = &stage->level->placements[PLACEMENT_ITEM];
    for (int i = 0; i < items->count; i++) {
        struct placement placed = items->all[i];
        enum item_type type = placed.thing->item.type;
        if (type == ITEM_PLAIN || type == ITEM_KEY || type == ITEM_LENS ||
            stage_ground(stage, placed.at)->terrain.pedestal ||
            !is_copied(game, placed, game->world->party.supplies))
            continue;
        for (int copy = 0; copy < placed.thing->item.bundle && stage->item_count < STAGE_MAX_ITEMS;
             copy++)
            stage_add_item(stage, placed.at, spawn_item(game, placed.thing));
    }
}

/* The heroes present who have at least half the experience of the best. */
static int count_earners(const struct game *game)
{
    int best = 0, count = 0;
    for (size_t i = 0; i < game->hero_count; i++)
        best = max_int(best, game->heroes[i]->away ? 0 : game->heroes[i]->experience);
    for (size_t i = 0; i < game->hero_count; i++) {
        const struct hero *hero = game->heroes[i];
        count += !hero->away && (2 * hero->experience >= best || party_is_on_first_level(game));
    }
    return count;
}

void scaling_settle(struct game *game)
{
    struct stage *stage = game->stage;
    int present = 0;
    for (size_t i = 0; i < game->hero_count; i++)
        present += !game->heroes[i]->away;
    for (; stage->extra_heroes + 1 < present && party_has_survivor(game, NULL);
         stage->extra_heroes++) {
        add_monsters(game);
        if (stage->extra_heroes + 1 < count_earners(game))
            add_supplies(game);
        for (size_t i = 0; i < stage->monster_count; i++) {
            if (actor_is_foe(stage->monsters[i]))
                toughen(game, stage->monsters[i], 1);
        }
    }
}

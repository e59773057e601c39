#include "rules/spawn.h"

#include "rules/awareness.h"

struct item spawn_item(struct game *game, const struct thing *kind)
{
    return (struct item){.kind = kind, .id = ++game->last_id};
}

char spawn_give(struct hero *hero, struct item item)
{
    item.letter = actor_letter_for(&hero->actor, item.kind);
    item.equipped = false;
    game_note_thing(hero->game, item.kind);
    if (item.letter != '\0')
        actor_add_item(&hero->actor, item);
    else if (hero->game->stage->item_count < STAGE_MAX_ITEMS)
        stage_add_item(hero->game->stage, hero->actor.position, item);
    return item.letter;
}

/* A hero's items need letters, so they go through spawn_give. */
static void outfit(struct game *game, struct hero *owner, struct actor *actor,
                   const struct thing_links *items, bool equip)
{
    for (size_t i = 0; i < items->count; i++) {
        const struct thing *kind = items->links[i].thing;
        for (int copy = 0; copy < kind->item.bundle; copy++) {
            if (owner == NULL)
                actor_add_item(actor, spawn_item(game, kind));
            else if (spawn_give(owner, spawn_item(game, kind)) == '\0')
                continue;
            if (equip && thing_is_gear(kind))
                actor_equip(actor, &actor->items[actor->item_count - 1]);
        }
    }
}

void spawn_outfit_monster(struct game *game, struct actor *monster)
{
    outfit(game, NULL, monster, &monster->kind->monster.equipped, true);
    outfit(game, NULL, monster, &monster->kind->monster.items, false);
}

void spawn_outfit_hero(struct hero *hero)
{
    const struct monster_traits *traits = &hero->actor.kind->monster;
    outfit(hero->game, hero, &hero->actor, &traits->equipped, true);
    outfit(hero->game, hero, &hero->actor, &traits->items, false);
}

struct actor *spawn_monster(struct game *game, struct stage *stage, const struct thing *kind,
                            struct point point)
{
    if (stage->monster_count >= STAGE_MAX_MONSTERS)
        return NULL;
    struct actor *monster = stage_add_monster(stage, actor_make(kind, ++game->last_id, point));
    monster->mind.heading = (uint8_t)random_below(&game->random, DIRECTION_COUNT);
    return monster;
}

struct actor *spawn_conjure(struct hero *hero, const struct thing *kind, struct point centre,
                            int distance)
{
    enum direction way = (enum direction)random_below(&hero->game->random, DIRECTION_COUNT);
    struct point point = centre;
    while (distance-- > 0 && game_is_free(hero->game, hero->game->stage, point_step(point, way)))
        point = point_step(point, way);
    if (!game_find_room(hero->game, hero->game->stage, &point, 1))
        return NULL;
    struct actor *monster = spawn_monster(hero->game, hero->game->stage, kind, point);
    if (monster != NULL) {
        monster->mind.conjured = true;
        awareness_alert(hero, monster);
    }
    return monster;
}

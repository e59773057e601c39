#include "game/action.h"

#include "base/text.h"
#include "game/script.h"
#include "game/sight.h"
#include "game/stage.h"
#include "generate/level_cache.h"

#include <stdio.h>
#include <string.h>

enum { PANELS_MAX = 64 };

PRINTF_LIKE(3, 0)
static void say(struct game *game, enum tone tone, const char *format, va_list arguments)
{
    char whole[2 * MESSAGE_SIZE];
    char text[MESSAGE_SIZE];
    vsnprintf(whole, sizeof whole, format, arguments);
    text_copy(text, sizeof text, whole);
    if (text[0] >= 'a' && text[0] <= 'z')
        text[0] = (char)(text[0] - 'a' + 'A');
    messages_add(&game->messages, tone, text);
}

void action_say(struct game *game, enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(game, tone, format, arguments);
    va_end(arguments);
}

enum command_result action_refuse(struct game *game, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say(game, TONE_PLAIN, format, arguments);
    va_end(arguments);
    return COMMAND_REFUSED;
}

void action_tell(struct game *game, const char *text, const char *question, struct point cell)
{
    if (game->panel_count < PANELS_MAX)
        *APPEND(game->panels, game->panel_count) = (struct panel){xstrdup(text), question, cell};
}

bool action_is_free(const struct game *game, const struct stage *stage, struct point point)
{
    return stage_contains(stage, point) && stage_terrain(stage, point)->terrain.walkable &&
           !(stage == game->stage && point_equal(point, game->hero.position)) &&
           stage_monster_at(stage, point) == NULL;
}

bool action_find_room(const struct game *game, const struct stage *stage, struct point *point,
                      int radius)
{
    for (int ring = 0; ring <= radius; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring) {
                struct point near = point_add(*point, (struct point){x, y});
                if (action_is_free(game, stage, near) && sight_line_is_clear(stage, *point, near)) {
                    *point = near;
                    return true;
                }
            }
        }
    }
    return false;
}

void action_swing_door(struct game *game, struct point door, enum terrain_kind to)
{
    const struct thing *original =
        stage_original_terrain(game->stage, stage_cell(game->stage, door));
    stage_set_terrain(
        game->stage, door,
        original->terrain.like == to ? original : catalogue_terrain(&game->world->catalogue, to));
}

struct item action_make_item(struct game *game, const struct thing *kind)
{
    return (struct item){.kind = kind, .id = ++game->last_id};
}

char action_give(struct game *game, struct item item)
{
    item.letter = actor_letter_for(&game->hero, item.kind);
    item.equipped = false;
    if (item.letter != '\0')
        actor_add_item(&game->hero, item);
    else if (game->stage->item_count < STAGE_MAX_ITEMS)
        stage_add_item(game->stage, game->hero.position, item);
    return item.letter;
}

static void outfit(struct game *game, struct actor *actor, const struct thing_links *items,
                   bool equip)
{
    for (size_t i = 0; i < items->count; i++) {
        const struct thing *kind = items->links[i].thing;
        for (int copy = 0; copy < kind->item.bundle; copy++) {
            if (actor != &game->hero)
                actor_add_item(actor, action_make_item(game, kind));
            else if (action_give(game, action_make_item(game, kind)) == '\0')
                continue;
            if (equip && thing_is_gear(kind))
                actor_equip(actor, &actor->items[actor->item_count - 1]);
        }
    }
}

void action_outfit(struct game *game, struct actor *actor)
{
    outfit(game, actor, &actor->kind->monster.equipped, true);
    outfit(game, actor, &actor->kind->monster.items, false);
}

struct actor *action_spawn(struct game *game, struct stage *stage, const struct thing *kind,
                           struct point point)
{
    if (stage->monster_count >= STAGE_MAX_MONSTERS)
        return NULL;
    struct actor *monster = stage_add_monster(stage, actor_make(kind, ++game->last_id, point));
    monster->mind.heading = (uint8_t)random_below(&game->random, DIRECTION_COUNT);
    return monster;
}

void action_place_hero(struct game *game, struct point point)
{
    struct actor *occupant = stage_monster_at(game->stage, point);
    if (occupant != NULL && !action_find_room(game, game->stage, &point, 1)) {
        /* A monster that cannot even be pushed aside must not cost the player the game. */
        occupant->mind.route_length = 0;
        occupant->dead = !action_find_room(game, game->stage, &occupant->position, ROOM_RADIUS);
    }
    game->hero.position = point;
    game->hero.effects[EFFECT_SNARE] = 0;
}

/* The marker's first cell without a monster, else its first; NULL if the level has none. */
static const struct placement *find_marker(const struct stage *stage, const struct thing *marker)
{
    const struct placement *first = level_next_marker(stage->level, marker, NULL);
    for (const struct placement *cell = first; cell != NULL;
         cell = level_next_marker(stage->level, marker, cell)) {
        if (stage_monster_at(stage, cell->at) == NULL)
            return cell;
    }
    return first;
}

bool action_teleport(struct game *game, const struct thing *marker)
{
    const struct placement *cell = find_marker(game->stage, marker);
    if (cell != NULL)
        action_place_hero(game, cell->at);
    return cell != NULL;
}

static void populate(struct game *game, struct stage *stage)
{
    const struct placements *items = &stage->level->placements[PLACEMENT_ITEM];
    const struct placements *monsters = &stage->level->placements[PLACEMENT_MONSTER];
    for (int i = 0; i < items->count; i++) {
        for (int copy = 0; copy < items->all[i].thing->item.bundle; copy++)
            stage_add_item(stage, items->all[i].at, action_make_item(game, items->all[i].thing));
    }
    for (int i = 0; i < monsters->count; i++) {
        struct placement placed = monsters->all[i];
        struct actor *monster = action_spawn(game, stage, placed.thing, placed.at);
        if (monster == NULL)
            break;
        action_outfit(game, monster);
        if (random_chance(&game->random, placed.thing->monster.sleeps))
            monster->mind.awareness = AWARENESS_ASLEEP;
    }
}

static struct stage *visit(struct game *game, const struct level_plan *plan)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        if (game->stages[i]->plan == plan)
            return game->stages[i];
    }
    struct stage *stage =
        stage_new(game->world, plan, level_cache_get(game->cache, game->world, plan, &game->seed));
    stage->above = game->stage;
    stage->above_cell = game->hero.position;
    stage->depth = game->stage != NULL ? game->stage->depth + 1 : 1;
    game->deepest = max_int(game->deepest, stage->depth);
    stage_join(stage, game);
    populate(game, stage);
    return stage;
}

void action_goto(struct game *game, const struct level_plan *plan, const struct thing *marker,
                 const struct point *point)
{
    struct stage *stage = visit(game, plan);
    const struct placement *cell = marker != NULL ? find_marker(stage, marker) : NULL;
    bool first = game->stage == NULL;
    game->stage = stage;
    game->arrivals++;
    stage->dirty = true;
    /* Off the map for a moment, so that the cell left behind does not count as taken here. */
    game->hero.position = (struct point){-1, -1};
    action_place_hero(game, point != NULL ? *point : cell != NULL ? cell->at : stage->level->start);
    /* Only now is there a floor for what the backpack cannot hold. */
    if (first)
        action_outfit(game, &game->hero);
    script_raise(game, STORY_ON_ARRIVE, NULL, game->hero.position);
}

void action_end(struct game *game, enum outcome outcome, const char *ending, const char *killer)
{
    if (game->outcome != OUTCOME_PLAYING)
        return;
    game->outcome = outcome;
    game->ending = xstrdup(ending);
    game->killer = killer != NULL ? xstrdup(killer) : NULL;
}

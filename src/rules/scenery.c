#include "rules/scenery.h"

#include "rules/spawn.h"

/* `replace all` changes so many cells one by one, which keeps those out of sight a secret. */
enum { SINGLE_CHANGES_MAX = 2000 };

static const struct floor_item *item_of_kind(const struct stage *stage, const struct thing *kind,
                                             struct point cell)
{
    const struct floor_item *item;
    for (int i = 0; (item = stage_item_at(stage, cell, i)) != NULL; i++) {
        if (item->item.kind == kind)
            break;
    }
    return item;
}

bool scenery_is_at(const struct stage *stage, const struct thing *thing, struct point cell)
{
    if (!stage_contains(stage, cell))
        return false;
    if (thing->kind == THING_TERRAIN)
        return stage_terrain(stage, cell) == thing;
    if (thing->kind == THING_ITEM)
        return item_of_kind(stage, thing, cell) != NULL;
    if (thing->kind == THING_MARKER)
        return level_has_marker(stage->level, thing, cell);
    const struct actor *monster = stage_monster_at(stage, cell);
    return monster != NULL && monster->kind == thing;
}

static int count_terrain(const struct stage *stage, const struct thing *terrain)
{
    int count = 0;
    for (int i = 0; i < stage->level->palette_count; i++)
        count += stage->palette[i].thing == terrain ? stage->palette[i].cell_count : 0;
    for (size_t i = 0; i < stage->change_count; i++) {
        count += stage_changed_terrain(&stage->changes[i]) == terrain;
        count -= stage_original_terrain(stage, stage->changes[i].cell) == terrain;
    }
    return count;
}

static bool is_in_level(const struct stage *stage, const struct thing *thing)
{
    if (thing->kind == THING_TERRAIN)
        return count_terrain(stage, thing) > 0;
    if (thing->kind == THING_MARKER)
        return level_next_marker(stage->level, thing, NULL) != NULL;
    for (size_t i = 0; i < stage->item_count; i++) {
        if (stage->items[i].item.kind == thing && !stage->items[i].gone)
            return true;
    }
    for (size_t i = 0; i < stage->monster_count; i++) {
        if (stage->monsters[i]->kind == thing && !stage->monsters[i]->dead)
            return true;
    }
    return false;
}

bool scenery_any(const struct stage *stage, const struct thing *thing, const struct thing *marker)
{
    if (marker == NULL)
        return is_in_level(stage, thing);
    for (const struct placement *cell = NULL;
         (cell = level_next_marker(stage->level, marker, cell)) != NULL;) {
        if (scenery_is_at(stage, thing, cell->at))
            return true;
    }
    return false;
}

long long scenery_search_size(const struct stage *stage, const struct thing *thing,
                              const struct thing *marker)
{
    if (marker == NULL)
        return 1 + (long long)(stage->monster_count + stage->item_count + stage->change_count);
    long long cells = 1;
    for (const struct placement *cell = NULL;
         (cell = level_next_marker(stage->level, marker, cell)) != NULL;)
        cells++;
    return thing == NULL || thing->kind == THING_MONSTER
               ? cells * (1 + (long long)stage->monster_count)
               : cells;
}

static void spawn_near(struct game *game, struct stage *stage, const struct thing *kind,
                       struct point cell)
{
    if (stage->monster_count < STAGE_MAX_MONSTERS &&
        game_find_room(game, stage, &cell, ROOM_RADIUS))
        spawn_outfit_monster(game, spawn_monster(game, stage, kind, cell));
}

/* Returns how many there were. */
static int take_away(struct stage *stage, const struct thing *thing, struct point cell)
{
    int count = 0;
    for (; scenery_is_at(stage, thing, cell); count++) {
        if (thing->kind == THING_ITEM) {
            stage_remove_item(stage, item_of_kind(stage, thing, cell));
        } else if (thing->kind == THING_MONSTER) {
            stage_monster_at(stage, cell)->dead = true;
        } else {
            stage_set_terrain(stage, cell, stage->floor);
            return 1;
        }
    }
    return count;
}

void scenery_replace(struct game *game, struct stage *stage, const struct thing *thing,
                     const struct thing *replacement, struct point cell)
{
    int count = take_away(stage, thing, cell);
    if (count == 0 || replacement == NULL)
        return;
    if (replacement->kind == THING_TERRAIN)
        stage_set_terrain(stage, cell, replacement);
    else if (replacement->kind == THING_MONSTER)
        spawn_near(game, stage, replacement, cell);
    while (replacement->kind == THING_ITEM && count-- > 0 && stage->item_count < STAGE_MAX_ITEMS)
        stage_add_item(stage, cell, spawn_item(game, replacement));
}

void scenery_replace_at_marker(struct game *game, const struct thing *thing,
                               const struct thing *replacement, const struct thing *marker)
{
    for (const struct placement *cell = NULL;
         (cell = level_next_marker(game->stage->level, marker, cell)) != NULL;)
        scenery_replace(game, game->stage, thing, replacement, cell->at);
}

static void repaint(struct stage *stage, const struct thing *terrain,
                    const struct thing *replacement)
{
    for (int i = 0; i < stage->level->palette_count; i++) {
        if (stage->palette[i].thing == terrain)
            stage_repaint(stage, i, replacement);
    }
    for (size_t i = 0; i < stage->change_count; i++) {
        if (stage_changed_terrain(&stage->changes[i]) == terrain)
            stage_set_terrain(stage, stage_point(stage, stage->changes[i].cell), replacement);
    }
}

static void replace_all_terrain(struct game *game, const struct thing *terrain,
                                const struct thing *replacement)
{
    struct stage *stage = game->stage;
    int count = count_terrain(stage, terrain);
    if (replacement == NULL)
        replacement = stage->floor;
    if (count > SINGLE_CHANGES_MAX && replacement->kind == THING_TERRAIN) {
        repaint(stage, terrain, replacement);
        return;
    }
    /* No level holds more things than this, so any further cells are only cleared. */
    int left = min_int(count, STAGE_MAX_ITEMS);
    for (struct point cell = {0, 0}; left > 0; cell.y++) {
        for (cell.x = 0; cell.x < stage->level->size.width && left > 0; cell.x++) {
            if (stage_terrain(stage, cell) == terrain) {
                scenery_replace(game, stage, terrain, replacement, cell);
                left--;
            }
        }
    }
    if (count > STAGE_MAX_ITEMS)
        repaint(stage, terrain, stage->floor);
}

void scenery_replace_all(struct game *game, const struct thing *thing,
                         const struct thing *replacement)
{
    struct stage *stage = game->stage;
    if (thing == replacement)
        return;
    if (thing->kind == THING_TERRAIN)
        replace_all_terrain(game, thing, replacement);
    for (size_t i = 0; i < stage->monster_count; i++) {
        if (stage->monsters[i]->kind == thing && !stage->monsters[i]->dead)
            scenery_replace(game, stage, thing, replacement, stage->monsters[i]->position);
    }
    for (size_t i = 0; thing->kind == THING_ITEM && i < stage->item_count;) {
        int32_t cell = stage->items[i].cell;
        scenery_replace(game, stage, thing, replacement, stage_point(stage, cell));
        i = stage_first_item(stage, cell + 1);
    }
}

void scenery_spawn(struct game *game, const struct thing *kind, const struct thing *marker)
{
    struct stage *stage = game->stage;
    const struct placement *first = level_next_marker(stage->level, marker, NULL);
    const struct placement *cell = first;
    while (cell != NULL && !game_is_free(game, stage, cell->at))
        cell = level_next_marker(stage->level, marker, cell);
    if (first != NULL)
        spawn_near(game, stage, kind, cell != NULL ? cell->at : first->at);
}

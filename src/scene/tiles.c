#include "scene/tiles.h"

#include "draw/layout.h"
#include "game/knowledge.h"

enum { WOUNDS_MAX = 7 };

static uint32_t body_bits(struct look_finder *finder, const struct actor *actor)
{
    struct stat_value health = actor->stats[STAT_HEALTH];
    int most = max_int(1, health.maximum);
    int wounds = clamp_int(((most - health.current) * WOUNDS_MAX + most - 1) / most, 0, WOUNDS_MAX);
    enum tile_state state = actor->kind == finder->hero->actor.kind || !actor_is_foe(actor)
                                ? TILE_FRIEND
                            : actor->mind.awareness == AWARENESS_ASLEEP ? TILE_ASLEEP
                                                                        : TILE_AWAKE;
    return looks_find(finder, actor->kind) << TILE_FIGURE_SHIFT |
           (uint32_t)wounds << TILE_WOUNDS_SHIFT | (uint32_t)state << TILE_STATE_SHIFT;
}

static uint32_t hero_bits(struct look_finder *finder, const struct hero *hero)
{
    uint32_t seat = (uint32_t)(hero->seat.number + 1) << TILE_SEAT_SHIFT;
    if (hero->actor.dead && hero->game->party.gathered)
        return looks_find(finder, hero->actor.kind) << TILE_FIGURE_SHIFT |
               (uint32_t)TILE_ASLEEP << TILE_STATE_SHIFT | seat;
    return body_bits(finder, &hero->actor) | (hero != finder->hero ? seat : 0);
}

static void draw_row(uint32_t *row, int width, struct look_finder *finder, struct point start)
{
    struct known_cell known[SCREEN_WIDTH_MAX + 2];
    int count = knowledge_row(finder->hero, start, width, known);

    for (const struct known_cell *cell = known; cell < known + count; cell++)
        row[cell->x - start.x] =
            cell->brightness | looks_find(finder, cell->terrain) << TILE_TERRAIN_SHIFT |
            (cell->monster != NULL ? body_bits(finder, cell->monster)
                                   : looks_find(finder, cell->item) << TILE_FIGURE_SHIFT);
}

/* The screens mark the map as they would a terminal's, and the page draws that in its own way. */
static enum tile_mark mark_of(uint32_t cell)
{
    if (cell_style(cell).reverse && cell_style(cell).color == COLOR_DEFAULT)
        return TILE_CURSOR;
    return cell_character(cell) == '*' ? TILE_PATH : TILE_BLAST;
}

void tiles_draw(struct grid *tiles, struct look_finder *finder, const struct grid *marks,
                struct point origin)
{
    struct point corner = {origin.x - 1, origin.y - 1};

    grid_reset(tiles, (struct size){marks->size.width + 2, marks->size.height + 2}, true);
    for (int y = 0; y < tiles->size.height; y++)
        draw_row(grid_row(tiles, y), tiles->size.width, finder,
                 (struct point){corner.x, corner.y + y});

    for (size_t i = 0; i < finder->hero->game->hero_count; i++) {
        const struct hero *hero = finder->hero->game->heroes[i];
        struct point at = point_subtract(hero->actor.position, corner);
        if (hero->away || !point_inside(at, tiles->size))
            continue;
        uint32_t *tile = &grid_row(tiles, at.y)[at.x];
        /* Whoever stands on a fallen hero hides the body, but an item does not. */
        if (!hero->actor.dead || *tile >> TILE_STATE_SHIFT == TILE_ITEM)
            *tile = (*tile & ((1U << TILE_FIGURE_SHIFT) - 1)) | hero_bits(finder, hero);
    }
    for (int y = 0; y < marks->size.height; y++)
        for (int x = 0; x < marks->size.width; x++)
            if (grid_row(marks, y)[x] != CELL_BLANK)
                grid_row(tiles, y + 1)[x + 1] |= mark_of(grid_row(marks, y)[x]) << TILE_MARK_SHIFT;
}

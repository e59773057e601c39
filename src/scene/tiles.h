/*
 * The map as a plane of tiles, made only from game/knowledge.h. It has one more cell on every side
 * than the player's map area, since a wall is drawn by its neighbours. A tile's bits, lowest first:
 *
 *     2   enum brightness
 *     9   the look (looks.h) of the terrain
 *     9   the look of the hero, monster or top item there
 *     3   the sevenths of its health that a body has lost, rounded up
 *     2   enum tile_state
 *     2   enum tile_mark
 *     3   for a friend or a fallen hero, the seat in the party from 1. The fallen are TILE_ASLEEP
 */
#pragma once

#include "scene/looks.h"
#include "term/grid.h"

enum {
    TILE_TERRAIN_SHIFT = 2,
    TILE_FIGURE_SHIFT = TILE_TERRAIN_SHIFT + LOOK_BITS,
    TILE_WOUNDS_SHIFT = TILE_FIGURE_SHIFT + LOOK_BITS,
    TILE_STATE_SHIFT = TILE_WOUNDS_SHIFT + 3,
    TILE_MARK_SHIFT = TILE_STATE_SHIFT + 2,
    TILE_SEAT_SHIFT = TILE_MARK_SHIFT + 2,
};

enum tile_state { TILE_ITEM, TILE_AWAKE, TILE_ASLEEP, TILE_FRIEND };
enum tile_mark { TILE_UNMARKED, TILE_CURSOR, TILE_PATH, TILE_BLAST };

/* `marks` is the canvas's (widget/canvas.h), and `origin` the level position of its first cell. */
void tiles_draw(struct grid *tiles, struct look_finder *finder, const struct grid *marks,
                struct point origin);

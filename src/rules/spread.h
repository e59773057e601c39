/*
 * Living terrain. A cover, such as fire, smoke or steam, lies on a cell for some turns and then
 * gives way to what it `leaves`. Each turn it may pass to each neighbour: any cover by its chance
 * to `spread`, a turn weaker each time, and fire by the neighbour's chance to catch. What catches
 * gets the terrain that it `ignites`, and if it is flammable is used up.
 */
#pragma once

#include "game/game.h"

/* Sets light to the floor, and to all that can catch, within `radius` steps. */
void spread_fire(struct game *game, struct point centre, int radius, int turns);

/* Sets light to one cell, if it can catch. */
void spread_ignite(struct game *game, struct point point);

/* Puts a terrain or a cover on the open ground within `radius` steps. */
void spread_spill(struct game *game, const struct thing *terrain, struct point centre, int radius);

void spread_pass_turn(struct game *game);

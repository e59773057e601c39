/* Fire burns on a cell for some turns, spreads over what is flammable, and leaves that bare. */
#pragma once

#include "game/game.h"

/* Sets light to the floor, and all that is flammable, within `radius` steps. */
void fire_start(struct game *game, struct point centre, int radius, int turns);

void fire_pass_turn(struct game *game);

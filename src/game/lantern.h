/*
 * The hero's light. A brighter flame sees further and aims better, but burns more oil and is
 * noticed sooner; when the oil is gone, the dark sends things. A hero without a lantern simply
 * sees as far as the level allows.
 */
#pragma once

#include "game/game.h"

enum { LANTERN_OIL_LOW = 200 }; /* the player is warned at this much */

/* How far the hero's own light reaches; 0 in the dark, where neighbours can still be made out. */
int lantern_reach(const struct game *game);
bool lantern_is_bright(const struct game *game);

enum command_result lantern_set_flame(struct game *game, enum flame flame);

/* Adds or takes oil; the flame goes out with the last of it, and is relit with the first. */
void lantern_change_oil(struct game *game, int change);

void lantern_pass_turn(struct game *game);

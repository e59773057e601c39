/* Time: what everything else does after the hero has acted. */
#pragma once

#include "game/game.h"

/* The time of an ordinary action, and the energy that a monster spends on one. */
enum { TURN_TIME = 100 };

/* Lets `time` pass at the hero's speed, and any turns that the hero then loses to being stunned. */
enum command_result turn_pass(struct game *game, int time);

/* What living terrain and those who stand in it do to each other, once a turn. */
#pragma once

#include "game/game.h"

/* Flames set off what is ready to catch, covers spread, and then all suffer what they stand in. */
void ground_pass_turn(struct hero *hero);

/* Where a thrown thing goes. */
#pragma once

#include "game/game.h"

enum { THROW_RANGE_MAX = 12 };

/*
 * The cells up to the target, the first monster, or the end of the hero's range, whichever comes
 * first. It flies over whatever can be seen through, and comes down on ground that can be walked.
 * With `as_known`, the level is taken to be as the player believes, and the unknown to be open.
 */
int flight_path(const struct hero *hero, struct point target, bool as_known,
                struct point path[THROW_RANGE_MAX]);

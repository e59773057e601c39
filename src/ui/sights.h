/* The places on a map that a cursor jumps between. */
#pragma once

#include "game/knowledge.h"

enum sights {
    SIGHTS_ALL, /* monsters, then items, then stairs, doors and other landmarks */
    SIGHTS_ENEMIES,
    SIGHTS_STAIRS_UP,
    SIGHTS_STAIRS_DOWN
};

/*
 * The next such place after `from`, nearest to the hero first and going round; `from` if there is
 * none. The search reaches as far from the hero as the largest screen would show.
 */
struct point sights_next(const struct game *game, enum sights sights, struct point from);

/* The cells that the map cursor jumps between with Tab, < and >. */
#pragma once

#include "game/knowledge.h"

enum targets {
    TARGETS_ALL, /* monsters, then items, then stairs, doors and other landmarks */
    TARGETS_ENEMIES,
    TARGETS_STAIRS_UP,
    TARGETS_STAIRS_DOWN
};

/*
 * The target after `from`, nearest to the hero first and wrapping round; `from` if there is
 * none. The search reaches as far from the hero as the largest screen would show.
 */
struct point targets_next(const struct hero *hero, enum targets targets, struct point from);

/* The cells that the cursor of look and travel jumps between with Tab, < and >. */
#pragma once

#include "pilot/pathfind.h"

enum targets {
    TARGETS_ALL, /* monsters, then items, then stairs, doors and other landmarks */
    TARGETS_STAIRS_UP,
    TARGETS_STAIRS_DOWN
};

/*
 * The target after or before `from`, nearest to the hero first and wrapping round; `from` if there
 * is none. A patch of one terrain is one target. With a pathfinder, those that the hero can walk up
 * to come before all others. The search reaches as far as the largest screen would show.
 */
struct point targets_next(const struct hero *hero, enum targets targets, struct point from,
                          bool forward, struct pathfinder *pathfinder);

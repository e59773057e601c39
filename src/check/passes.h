/* The two halves of world_check. */
#pragma once

#include "world/world.h"

/* Warns of what a story waits for, although nothing in the world's files brings it about. */
void check_stories(const struct world *world, struct diagnostics *diagnostics);

/* Unless the world can be won, warns of what is out of reach. */
void check_reach(const struct world *world, struct diagnostics *diagnostics);

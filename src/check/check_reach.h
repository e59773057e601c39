/* Turns what reach.h finds into warnings. */
#pragma once

#include "world/world.h"

/* If the world cannot be won, warns of each level, staircase, ending and key out of reach. */
void check_reach(const struct world *world, struct diagnostics *diagnostics);

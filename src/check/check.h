/* What an author is told about a world that has loaded. */
#pragma once

#include "world/world.h"

/* Warns of what cannot be reached, and of slips in things and stories. */
void check_world(const struct world *world, struct diagnostics *diagnostics);

/* Adds a few lines that describe the world to its author. */
void check_summarise(const struct world *world, struct buffer *out);

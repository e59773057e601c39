/* Warns of markers that a story names where no map can have them. */
#pragma once

#include "world/world.h"

void check_markers(const struct world *world, struct diagnostics *diagnostics);

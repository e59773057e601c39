/* Warns of keys that a section accepts, but that do nothing for that thing. */
#pragma once

#include "world/world.h"

void check_things(const struct world *world, struct diagnostics *diagnostics);

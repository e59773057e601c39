/* Finds slips in stories by reading them, without asking what a hero can get to. */
#pragma once

#include "world/world.h"

/* Warns of each state, marker, property or question that a story needs but nothing provides. */
void check_stories(const struct world *world, struct diagnostics *diagnostics);

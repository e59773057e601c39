/* Warns of rules that do not do what they seem to: hidden, cut short, unanswered or unguarded. */
#pragma once

#include "world/world.h"

void check_rules(const struct world *world, struct diagnostics *diagnostics);

/* Picks at random among what may occur at a depth, weighted by frequency. Private to generate/. */
#pragma once

#include "generate/draft.h"

/* These give NULL if the world has nothing for that depth. */
const struct vault *pick_vault(struct draft *draft);
const struct thing *pick_trap(struct draft *draft);
const struct thing *pick_item(struct draft *draft, int depth);

/* Never a peaceful monster, and an aquatic one only if there is `water`. */
const struct thing *pick_monster(struct draft *draft, int depth, bool water);

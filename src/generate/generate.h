/*
 * Makes a level from its recipe. The result depends only on the recipe, the world and the seed.
 * Everything outside the level's vault can be walked to from the start without crossing a trap or
 * a lock, and a key for each of the vault's locks lies out there.
 */
#pragma once

#include "base/random.h"
#include "world/world.h"

/* Cannot fail. The caller holds the one reference. Games go through level_cache.h instead. */
struct level *generate_level(const struct world *world, const struct level_plan *plan,
                             const struct seed *seed);

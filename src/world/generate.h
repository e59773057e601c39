/*
 * Makes a level from a recipe: the keys of a [level] that has `generate`. The level depends only on
 * the world, the seed and the recipe. All of it can be walked to from its start without crossing a
 * trap, and the key of every lock lies on the near side of that lock.
 */
#pragma once

#include "base/diagnostics.h"
#include "base/ini.h"
#include "base/random.h"

struct level;
struct recipe;
struct world;

/* The keys that recipe_read takes, `generate` among them; NULL ends the list. */
extern const char *const recipe_keys[];

/*
 * Reads those keys from a [level] section and passes over all others. The world's things and vaults
 * must be loaded. Faults are reported, and the caller always has a recipe to free.
 */
struct recipe *recipe_read(const struct ini_section *section, const struct world *world,
                           struct diagnostics *diagnostics);
void recipe_free(struct recipe *recipe);

/* Cannot fail. The caller holds the one reference. Games go through level_cache.h instead. */
struct level *generate_level(const struct world *world, const struct recipe *recipe,
                             const struct seed *seed);

/*
 * Makes a level from a recipe: the keys of a [level] that has `generate`. The level depends only on
 * that section, the world and the seed. All of it outside its vault can be walked to from the start
 * without crossing a trap or a lock, and there lies a key for each lock of the vault.
 */
#pragma once

#include "base/diagnostics.h"
#include "base/ini.h"
#include "base/random.h"

struct level;
struct level_plan;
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
struct level *generate_level(const struct world *world, const struct level_plan *plan,
                             const struct seed *seed);

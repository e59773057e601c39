/* Reads the keys of a [level] section that tell the generator what to make. */
#pragma once

#include "base/ini.h"
#include "world/world.h"

/* The keys that recipe_read takes, `generate` among them, ending with NULL. */
extern const char *const recipe_keys[];

/*
 * Reads those keys and ignores all others. The world's things and vaults must be loaded. Faults are
 * reported, and the caller frees the recipe either way.
 */
NEVER_NULL struct recipe *recipe_read(const struct ini_section *section, const struct world *world,
                                      struct diagnostics *diagnostics);

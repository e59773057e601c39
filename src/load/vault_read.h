/* Reads a [vault] section, apart from its map, which is loaded as a level's is. */
#pragma once

#include "base/ini.h"
#include "world/vault.h"

/* The keys that vault_read takes, ending with NULL. */
extern const char *const vault_keys[];

/* Reads those keys and ignores all others. Checks vault->shape too, unless that is NULL. */
void vault_read(struct vault *vault, const struct ini_section *section,
                struct diagnostics *diagnostics);

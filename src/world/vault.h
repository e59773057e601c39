/*
 * A vault is a small drawn map that generated levels take in whole: [vault ID]. The world owns its
 * vaults, and loads each shape as it loads the map of a level.
 */
#pragma once

#include "base/diagnostics.h"
#include "base/ini.h"

struct level;

struct vault {
    char *id;
    struct level *shape;
    int shallowest, deepest;
    int frequency; /* 0: only where a level names it */
};

/* The keys that vault_read takes; NULL ends the list. `map` is the loader's. */
extern const char *const vault_keys[];

/* Reads those keys and passes over all others. Checks the shape too, unless that is NULL. */
void vault_read(struct vault *vault, const struct ini_section *section,
                struct diagnostics *diagnostics);

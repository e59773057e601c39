/*
 * A vault is a small drawn map that generated levels take in whole: [vault ID]. The world owns its
 * vaults, and loads each shape as it loads the map of a level.
 */
#pragma once

#include "base/geometry.h"
#include "base/ini.h"
#include "world/thing.h"

struct level;

/* Cells kept between a vault and the level's edge, so that a way can always be dug around it. */
enum { VAULT_MARGIN = 3 };

struct vault {
    char *id;
    struct level *shape;
    struct occurrence occurrence; /* a frequency of 0: only where a level names it */
};

/* The keys that vault_read takes; NULL ends the list. `map` is the loader's. */
extern const char *const vault_keys[];

/* Reads those keys and passes over all others. Checks the shape too, unless that is NULL. */
void vault_read(struct vault *vault, const struct ini_section *section,
                struct diagnostics *diagnostics);

bool vault_fits(const struct vault *vault, struct size level_size);

/* True for void with nothing of the shape beyond it on one side: the level may use that cell. */
bool vault_is_outside(const struct vault *vault, struct point at);

/* True for a door or open ground: where one meets the outside, the level leads up to it. */
bool vault_is_way(const struct vault *vault, struct point at);

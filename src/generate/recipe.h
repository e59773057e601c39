/* What a [level] asks of the generator. Private to generate*.c; it points into its world. */
#pragma once

#include "base/geometry.h"
#include "generate/generate.h"
#include "world/thing.h"

struct vault;

enum layout { LAYOUT_ROOMS, LAYOUT_CAVES, LAYOUT_BEACONS, LAYOUT_CATACOMBS, LAYOUT_COUNT };

enum { THING_LIST_MAX = 32 };

struct thing_list {
    const struct thing *all[THING_LIST_MAX];
    int count;
};

struct recipe {
    enum layout layout;
    struct size size;
    int depth; /* picks the monsters, loot, traps and vaults that may occur */
    int monsters, loot, traps;
    int vault_chance;
    const struct vault *vault; /* always placed; or NULL */
    const struct thing *wall, *floor;
    const struct thing *gulf; /* what lies between the islands of LAYOUT_BEACONS */
    const struct thing *lamp; /* where a layout leaves room for one; or NULL */
    struct thing_list supplies, patches, fixtures;
};

/* True if a way may lead over it: nothing happens to whoever walks there. */
bool recipe_is_safe_ground(const struct thing *terrain);

/* A recipe is what a [level] with the key `generate` asks of the generator. Fields are its keys. */
#pragma once

#include "world/vault.h"

enum recipe_layout {
    RECIPE_ROOMS,
    RECIPE_CAVES,
    RECIPE_BEACONS, /* lit islands, joined by bridges */
    RECIPE_CATACOMBS,
    RECIPE_LAYOUT_COUNT
};

enum { THING_LIST_MAX = 32 };

struct thing_list {
    const struct thing *all[THING_LIST_MAX];
    int count;
};

/* The things and the vault belong to the recipe's world. */
struct recipe {
    enum recipe_layout layout;
    struct size size;
    int depth;                 /* decides which monsters, loot, traps and vaults may occur */
    int monsters, loot, traps; /* how many of each; a group of monsters counts as one */
    int vault_chance;          /* per cent, of a random vault */
    const struct vault *vault; /* always placed; NULL leaves it to chance */
    const struct thing *wall, *floor;
    const struct thing *gulf;   /* what lies between the islands of RECIPE_BEACONS */
    const struct thing *bridge; /* what crosses the gulf; NULL for the floor */
    const struct thing *lamp;   /* stands in the middle of some rooms; or NULL */
    struct thing_list supplies; /* items that the level always has */
    struct thing_list patches;  /* terrains, each spread over part of a room: water, say */
    struct thing_list fixtures; /* terrains, each put in one cell where it blocks no path */
};

/* True if a terrain can be walked on without harm, so that the only path may lead over it. */
static inline bool recipe_is_safe_ground(const struct thing *terrain)
{
    enum terrain_kind like = terrain->terrain.like;
    return terrain->effect.kind == EFFECT_NONE &&
           (like == TERRAIN_FLOOR || like == TERRAIN_WATER || like == TERRAIN_THICKET);
}

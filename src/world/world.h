/*
 * A loaded world: everything that its players share. A world never changes, and lives while someone
 * holds a reference. Loading touches no global, so it may run on a worker; after that, references
 * are counted on one thread only.
 */
#pragma once

#include "world/catalogue.h"
#include "world/contest.h"
#include "world/level.h"
#include "world/recipe.h"
#include "world/sprite.h"
#include "world/story.h"
#include "world/vault.h"

enum { WORLD_MAX_LEVELS = 1000, WORLD_NO_LEVEL = -1 };

/* One [level] section: a level's settings, and either its map or the recipe to generate one. */
struct level_plan {
    const char *id;
    char *name;
    int index;                      /* in the world's levels */
    int next;                       /* where the stairs down lead, or WORLD_NO_LEVEL */
    int sight;                      /* how many steps far the hero sees */
    bool lit;                       /* the whole level has light */
    const struct story *story;      /* or NULL */
    const struct level *drawn;      /* NULL if the level is generated */
    struct recipe *recipe;          /* NULL if the level is drawn */
    struct file_position place;     /* of the section */
    struct file_position map_place; /* of a drawn level's top-left cell */
};

/* The world's terms for a party. The three in per cent count once for each hero beyond the first.
 */
struct party_terms {
    bool allowed;
    char *id, *name;        /* under which parties' saves and scores are kept: "depths+party" */
    int monsters, supplies; /* the chance that each common one on a level is doubled */
    int health;             /* that every monster gains */
    int relight;            /* the oil that it takes to raise a fallen friend */
};

struct world {
    char *id; /* its folder's name */
    char *name;
    char *description, *intro; /* or NULL */
    bool daily;                /* everyone plays the same seed, a new one each day */
    struct contest *contest;   /* NULL unless the world is one */
    bool generated;            /* at least one level is generated */
    int order;                 /* in the list of worlds */
    struct party_terms party;

    struct catalogue catalogue;
    const struct thing *hero;
    struct sprites sprites;
    struct vocabulary vocabulary;
    const struct story *story; /* or NULL */

    struct level_plan *levels;
    int level_count;
    int start;                /* index of the first level */
    struct names level_names; /* numbered as `levels` is */
    struct vault *vaults;
    int vault_count;

    struct buffer
        bundle;          /* the world's files as bytes, from which load_from_bytes loads it again */
    struct hash version; /* the hash of those bytes */

    struct story **stories; /* each file once, however many levels use it */
    int story_count;
    char **file_names; /* owns the strings that each struct file_position in the world points to */
    size_t file_name_count;
    int references;
};

/* Adds a reference, and returns the world. */
const struct world *world_retain(const struct world *world);

/* Drops a reference, and frees the world with the last. Accepts NULL. */
void world_release(const struct world *world);

/* NULL if there is no such level. */
const struct level_plan *world_find_level(const struct world *world, const char *id);

/*
 * A loaded world: everything that its players share. It never changes, and lives as long as someone
 * holds a reference. Loading touches no global, so it may run on a worker; after that, references
 * are counted on one thread only.
 */
#pragma once

#include "generate/generate.h"
#include "load/bundle.h"
#include "world/catalogue.h"
#include "world/level.h"
#include "world/story.h"
#include "world/vault.h"

enum { WORLD_MAX_LEVELS = 1000, WORLD_NO_LEVEL = -1 };

/* One [level] section. */
struct level_plan {
    const char *id;
    char *name;
    int index; /* in the world's levels */
    int next;  /* where the stairs down lead, or WORLD_NO_LEVEL */
    int sight;
    bool lit;
    const struct story *story; /* or NULL */
    const struct level *drawn; /* NULL if the level is generated */
    struct recipe *recipe;     /* if it is */
    struct place place;        /* of the section */
    struct place map_place;    /* of a drawn level's top-left cell */
};

struct world {
    char *id; /* its folder's name */
    char *name;
    char *description, *intro; /* or NULL */
    bool daily;                /* everyone plays the same seed, a new one each day */
    bool generated;            /* some level is */

    struct catalogue catalogue;
    const struct thing *hero;
    struct vocabulary vocabulary;
    const struct story *story; /* or NULL */

    struct level_plan *levels;
    int level_count;
    int start;                /* index of the first level */
    struct names level_names; /* numbered as `levels` is */
    struct vault *vaults;
    int vault_count;

    struct buffer bundle; /* its files, encoded: what world_decode takes */
    struct hash version;  /* of those bytes */

    struct story **stories; /* each file once, however many levels use it */
    int story_count;
    struct listing labels; /* the file names that its places point to */
    int references;
};

const struct world *world_retain(const struct world *world);

/* Takes NULL. */
void world_release(const struct world *world);

/* NULL if there is no such level. */
const struct level_plan *world_find_level(const struct world *world, const char *id);

/*
 * A loaded world: everything that its players share. It never changes, and lives as long as someone
 * holds a reference. Loading touches no global, so it may run on a worker; after that, references
 * are counted on one thread only.
 */
#pragma once

#include "world/bundle.h"
#include "world/catalogue.h"
#include "world/generate.h"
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

/* These give a world with one reference; or NULL, having reported every error in its files. */
const struct world *world_load(struct bundle *bundle, struct diagnostics *diagnostics);
const struct world *world_read(const char *maps_dir, const char *id,
                               struct diagnostics *diagnostics);
const struct world *world_decode(const void *bytes, size_t length, struct diagnostics *diagnostics);

const struct world *world_retain(const struct world *world);

/* Takes NULL. */
void world_release(const struct world *world);

/* NULL if there is no such level. */
const struct level_plan *world_find_level(const struct world *world, const char *id);

/* Warns of what cannot be reached, and of slips in stories. For `gloamd -t`. */
void world_check(const struct world *world, struct diagnostics *diagnostics);

/* Adds a few lines that describe the world to its author. */
void world_summarise(const struct world *world, struct buffer *out);

/* The state of loading one world, and the helpers that its steps share. Private to load/. */
#pragma once

#include "load/legend.h"
#include "world/world.h"

enum {
    LOAD_MAX_NAME = 80, /* bytes in the name that players see */
    LOAD_MAX_CELLS = 20000000,
    LOAD_MAX_PLACEMENTS = 4000000
};

/* The size of all maps so far. A file that two levels use counts twice. */
struct map_totals {
    size_t bytes, cells, placements;
};

struct loader {
    struct world *world;
    struct bundle *bundle;
    struct diagnostics *diagnostics;
    struct definitions definitions;
    struct table stories;      /* by path, so that each file is read once */
    struct listing file_names; /* for the world to keep */

    struct legend legend;   /* the one for all maps */
    struct names map_names; /* the ids of levels and vaults */
    struct legend *legends; /* each map's own, numbered as map_names is */
    struct map_totals totals;
    bool *lacks_start; /* by level */
};

/* The file that `entry` names. NULL if `entry` is NULL, or after reporting a fault. */
const struct bundle_file *loader_file(struct loader *loader, const struct definition *definition,
                                      const struct ini_entry *entry);

/* The story that the section's key `story` names, owned by the world. NULL if there is none. */
const struct story *loader_story(struct loader *loader, const struct definition *definition);

/* A copy of an entry's text; NULL if it is absent or empty. More than `max` bytes are an error. */
char *loader_text(struct loader *loader, const struct ini_entry *entry, size_t max);

/* A copy of the section's `name`; NULL, with an error, if that is absent or empty. */
char *loader_name(struct loader *loader, const struct definition *definition);

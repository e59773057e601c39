/* Makes a level from the codes of a map file and the legends that explain them. */
#pragma once

#include "load/legend.h"
#include "load/map_file.h"

enum { MAP_MAX_MONSTERS = 1000, MAP_MAX_ITEMS = 10000, MAP_MAX_OTHERS = 1000000 };

struct map_conversion {
    const struct map_file *map;
    const struct legend *own_legend;   /* the level's, which is searched first */
    const struct legend *world_legend; /* with the built-in codes */
    const struct catalogue *catalogue;
    const struct ini_entry *start_key; /* the level's `start = X,Y`, or NULL */
    struct vault *vault; /* takes the random codes; NULL for a level, which may have none */
    struct diagnostics *diagnostics;
    bool has_start; /* set by map_convert: false if there is neither an @ nor a start key */
};

/* Faults are reported. Either way the level is finished, and the caller releases it. */
NEVER_NULL struct level *map_convert(struct map_conversion *conversion);

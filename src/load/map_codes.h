/* Looks each distinct code of a map up in the legends, and reports the unknown ones, once each. */
#pragma once

#include "load/legend.h"
#include "load/map_file.h"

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

/* What one code means, and where and how often the map uses it. */
struct code_use {
    const struct legend_entry *entry; /* NULL if the code is unknown */
    struct legend_entry own_entry;    /* `entry`, if the code is the name of a thing */
    bool is_start;
    struct point first;
    int count;
    int choice; /* for a random code, 1 + its index among the vault's choices; 0 until it has one */
};

/* Gives an array by the codes' numbers, for map_codes_free. */
NEVER_NULL struct code_use *map_codes_look_up(const struct map_conversion *conversion);
void map_codes_free(struct code_use *uses, int count);

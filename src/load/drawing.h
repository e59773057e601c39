/* Makes a level from the codes of a map file and the legends that explain them. */
#pragma once

#include "load/legend.h"
#include "load/sheet.h"

enum { DRAWING_MAX_MONSTERS = 1000, DRAWING_MAX_ITEMS = 10000, DRAWING_MAX_OTHERS = 1000000 };

struct drawing {
    const struct sheet *sheet;
    const struct legend *own_legend;   /* the level's, which comes first */
    const struct legend *world_legend; /* with the built-in codes */
    const struct catalogue *catalogue;
    const struct ini_entry *start_key; /* or NULL */
    struct diagnostics *diagnostics;
    bool has_start; /* set by drawing_to_level */
};

/* Faults are reported, and the caller always has a finished level to release. */
NEVER_NULL struct level *drawing_to_level(struct drawing *drawing);

/* What the codes of a map stand for. A zeroed struct is an empty legend, for legend_free. */
#pragma once

#include "load/sources.h"
#include "world/catalogue.h"
#include "world/level.h"

enum { LEGEND_MAX_PLACEMENTS = 100 /* of one code */ };

struct legend_placement {
    enum placement_kind kind;
    const struct thing *thing;
};

/* All that one code puts in a cell. */
struct legend_entry {
    const struct thing *terrain;
    struct legend_placement *placements;
    int placement_count;
    struct place place; /* no file for a built-in code */
    int layer;
};

struct legend {
    struct table entries; /* by code */
};

/* Markers have no section: a legend makes them. Calls `declare` for each that a section names. */
void legend_list_markers(const struct ini_section *section,
                         void (*declare)(void *context, const char *id, struct place place),
                         void *context);

/* Adds a section's codes, but for those that a nearer folder has given. Faults are reported. */
void legend_read(struct legend *legend, const struct source *source,
                 const struct catalogue *catalogue, struct diagnostics *diagnostics);

/* Adds the built-in codes that are still free. */
void legend_add_builtins(struct legend *legend, const struct catalogue *catalogue);

/* NULL if the legend lacks the code. */
const struct legend_entry *legend_find(const struct legend *legend, const char *code);

void legend_free(struct legend *legend);

/* A legend says what the codes of a map stand for. A zeroed struct is empty; call legend_free. */
#pragma once

#include "load/definitions.h"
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
    struct file_position place; /* no file for a built-in code */
    int folder_index;           /* of the definition that gave the code */
};

struct legend {
    struct table entries; /* by code */
};

/* Calls `declare` for each marker that a [legend] names, which is how markers come to exist. */
void legend_list_markers(const struct ini_section *section,
                         void (*declare)(void *context, const char *id, struct file_position place),
                         void *context);

/* Adds a section's codes, except those that an earlier folder has given. Faults are reported. */
void legend_read(struct legend *legend, const struct definition *definition,
                 const struct catalogue *catalogue, struct diagnostics *diagnostics);

/* Adds the built-in codes that are still free. */
void legend_add_builtins(struct legend *legend, const struct catalogue *catalogue);

/* NULL if the legend lacks the code. */
const struct legend_entry *legend_find(const struct legend *legend, const char *code);

void legend_free(struct legend *legend);

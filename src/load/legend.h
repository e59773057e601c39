/* A legend says what the codes of a map stand for. A zeroed struct is empty; call legend_free. */
#pragma once

#include "load/definitions.h"
#include "world/catalogue.h"
#include "world/vault.h"

enum {
    LEGEND_MAX_PLACEMENTS = 100, /* of one code */
    LEGEND_MAX_OPTIONS = 32,     /* likewise */
    LEGEND_MAX_WEIGHT = 1000,
    LEGEND_MAX_RANGES = 256 /* of one legend */
};

struct legend_placement {
    enum placement_kind kind;
    const struct thing *thing;
};

/* All that one code puts in a cell. */
struct legend_entry {
    const struct thing *terrain;
    bool names_terrain; /* else `terrain` is floor, for where no other ground lies beneath */
    struct legend_placement *placements;
    int placement_count;
    struct file_position place;   /* no file for a built-in code */
    int folder_index;             /* of the definition that gave the code */
    struct vault_option *options; /* of a code that chooses at random, which places nothing else */
    int option_count;
};

/* A line such as "0-47 = wall", or "props:0-47 = wall" for the tiles of one tileset. */
struct legend_range {
    const char *prefix; /* "props:" there; borrowed, and not terminated */
    size_t prefix_length;
    long long low, high;
    int format; /* of the folder that gave the line */
    const struct legend_entry *entry;
};

struct legend {
    struct table entries; /* by code */
    struct legend_range *ranges;
    int range_count;
};

/* Calls `declare` for each marker that a [legend] names, which is how markers come to exist. */
void legend_list_markers(const struct definition *definition,
                         void (*declare)(void *context, const char *id, struct file_position place),
                         void *context);

/* Adds a section's codes, except those that an earlier folder has given. Faults are reported. */
void legend_read(struct legend *legend, const struct definition *definition,
                 const struct catalogue *catalogue, struct diagnostics *diagnostics);

/* Adds the built-in codes that are still free. */
void legend_add_builtins(struct legend *legend, const struct catalogue *catalogue);

/* NULL if the legend lacks the code. */
const struct legend_entry *legend_find(const struct legend *legend, const char *code);

/*
 * As legend_find, but also searches the ranges of folders of at least `format`. The earliest folder
 * wins, and within it a code of its own or else the narrowest range.
 */
const struct legend_entry *legend_match(const struct legend *legend, const char *code, int format);

/* Fills in the entry that puts just this thing in a cell. The caller frees its `placements`. */
void legend_entry_for_thing(struct legend_entry *entry, const struct thing *thing,
                            const struct catalogue *catalogue);

void legend_free(struct legend *legend);

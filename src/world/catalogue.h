/* Every terrain, item, monster and marker of one world. No two of these things share an id. */
#pragma once

#include "world/names.h"
#include "world/thing.h"

enum { CATALOGUE_MAX_THINGS = 20000 };

/* The order of `things` decides what a seed generates, so a loader must keep it. */
struct catalogue {
    const struct thing **things; /* the world's own, then the built-in terrains they do not hide */
    int count;
    struct names names; /* the ids, numbered as `things` is */

    /* The paths, with their last slash, of the included folders whose files go by second ids. */
    char **libraries;
    size_t library_count;
};

/* Adds a thing whose id is new. The catalogue owns the thing from then on. */
void catalogue_add(struct catalogue *catalogue, const struct thing *thing);

/* Adds each built-in terrain whose id is still free. Call this after the last catalogue_add. */
void catalogue_add_builtins(struct catalogue *catalogue);

/* NULL if there is no such thing. */
const struct thing *catalogue_find(const struct catalogue *catalogue, const char *id);

/*
 * A hidden thing that an included folder still needs is kept under a second id, its kind and its
 * first id with a blank between, which no file can define. The caller frees that.
 */
NEVER_NULL char *catalogue_second_id(const char *id, enum thing_kind kind);

/* The thing of that kind which has that id, first or second; or NULL. */
const struct thing *catalogue_find_kind(const struct catalogue *catalogue, const char *id,
                                        enum thing_kind kind);

/* Whether the file, which may be NULL, lies in one of the `libraries`. */
bool catalogue_is_library_file(const struct catalogue *catalogue, const char *file);

/* The thing of that kind which is kept under its second id, or NULL. */
const struct thing *catalogue_find_second(const struct catalogue *catalogue, const char *id,
                                          enum thing_kind kind);

/* The world's own version of a built-in terrain (same id, same kind), or else the built-in one. */
NEVER_NULL const struct thing *catalogue_terrain(const struct catalogue *catalogue,
                                                 enum terrain_kind kind);

void catalogue_free(struct catalogue *catalogue);

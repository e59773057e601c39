/* All the things of one world, which share one set of names. */
#pragma once

#include "world/names.h"
#include "world/thing.h"

enum { CATALOGUE_MAX_THINGS = 20000 };

/* A set of thing kinds is these bits, or-ed together. */
#define KIND_BIT(kind) (1U << (unsigned)(kind))

struct catalogue {
    const struct thing **things; /* the world's own, then the built-in terrains they do not hide */
    int count;
    struct names names; /* numbered as `things` is */
};

/* Takes a thing over. Its name must be new. */
void catalogue_add(struct catalogue *catalogue, const struct thing *thing);

/* After the last catalogue_add: adds the built-in terrains, and resolves names in definitions. */
void catalogue_finish(struct catalogue *catalogue, struct thing *hero,
                      struct diagnostics *diagnostics);

/* NULL if there is no such thing. */
const struct thing *catalogue_find(const struct catalogue *catalogue, const char *id);

/* A built-in terrain, or the world's own of that name if it behaves the same. */
NEVER_NULL const struct thing *catalogue_terrain(const struct catalogue *catalogue,
                                                 enum terrain_kind kind);

/* These report a thing that is unknown or of another kind, and then give NULL. */
const struct thing *catalogue_expect(const struct catalogue *catalogue, const char *id,
                                     enum thing_kind kind, struct place place,
                                     struct diagnostics *diagnostics);
const struct thing *catalogue_expect_any(const struct catalogue *catalogue, const char *id,
                                         unsigned kinds, struct place place,
                                         struct diagnostics *diagnostics);

void catalogue_free(struct catalogue *catalogue);

/* All the things of one world, which share one set of names. It owns them; they never move. */
#pragma once

#include "world/names.h"
#include "world/thing.h"

enum { CATALOGUE_MAX_THINGS = 10000 };

/* A set of thing kinds is these bits, or-ed together. */
#define KIND_BIT(kind) (1U << (unsigned)(kind))

struct catalogue {
    struct thing **things; /* things[i]->index is i */
    int count;
    struct names names;
};

/* Adds a thing that is zeroed but for id, kind and index. The name must be new. */
struct thing *catalogue_add(struct catalogue *catalogue, const char *id, enum thing_kind kind);

/* NULL if there is no such thing. */
const struct thing *catalogue_find(const struct catalogue *catalogue, const char *id);

/* These report a thing that is unknown or of another kind, and then give NULL. */
const struct thing *catalogue_expect(const struct catalogue *catalogue, const char *id,
                                     enum thing_kind kind, struct place place,
                                     struct diagnostics *diagnostics);
const struct thing *catalogue_expect_any(const struct catalogue *catalogue, const char *id,
                                         unsigned kinds, struct place place,
                                         struct diagnostics *diagnostics);

void catalogue_free(struct catalogue *catalogue);

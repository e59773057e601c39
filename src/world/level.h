/*
 * A level as it is before anyone has played it, drawn or generated. Once finished it never changes
 * and is shared by counting references. It points to the things of its world, so whoever holds a
 * level must hold that world too.
 */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"
#include "base/hash.h"
#include "world/thing.h"

struct catalogue;

enum { LEVEL_MAX_SIDE = 1000, LEVEL_MAX_TERRAINS = 256 };

/* Encoded levels store these numbers. */
enum placement_kind {
    PLACEMENT_ITEM,
    PLACEMENT_MONSTER,
    PLACEMENT_MARKER,
    PLACEMENT_LOCK,       /* its thing is the key */
    PLACEMENT_TELEPORTER, /* its thing is the marker that it leads to */
    PLACEMENT_KIND_COUNT
};

struct placement {
    const struct thing *thing;
    struct point at;
};

/* In reading order; those of one cell in the order they were placed. */
struct placements {
    struct placement *all;
    int count;
};

struct level_terrain {
    const struct thing *thing;
    int cell_count;
};

struct level {
    struct size size;
    struct point start;
    uint8_t *cells;                /* row by row, each an index into the palette */
    struct level_terrain *palette; /* the first is void */
    int palette_count;
    struct placements placements[PLACEMENT_KIND_COUNT];
    struct placement *marker_cells; /* the markers again, with each one's cells together */
    struct hash hash;               /* of its encoding */
    int references;

    /* Optional: lets a cache forget the level. The last release calls it, before freeing. */
    void (*on_free)(struct level *level, void *context);
    void *on_free_context;
};

/* Outside the grid is void. */
static inline const struct thing *level_terrain(const struct level *level, struct point at)
{
    int index = point_inside(at, level->size) ? level->cells[at.y * level->size.width + at.x] : 0;
    return level->palette[index].thing;
}

/* The kind of thing that a kind of placement holds. */
enum thing_kind level_placed_kind(enum placement_kind kind);

/* The placements of one kind in one cell: a view into the level, found by binary search. */
struct placements level_placed(const struct level *level, enum placement_kind kind,
                               struct point at);

/* The thing of the first of those, or NULL: the key of a lock, the marker of a teleporter. */
const struct thing *level_first_placed(const struct level *level, enum placement_kind kind,
                                       struct point at);

bool level_has_marker(const struct level *level, const struct thing *marker, struct point at);

/* A marker's next cell after `previous`, or its first after NULL; NULL when none is left. */
const struct placement *level_next_marker(const struct level *level, const struct thing *marker,
                                          const struct placement *previous);

/* The number of cells with this very terrain, without a search of the grid. */
int level_count_terrain(const struct level *level, const struct thing *terrain);

const struct level *level_retain(const struct level *level);

/* Takes NULL. */
void level_release(const struct level *level);

/*
 * Building. A new level is all void and has one reference. Cells must lie inside it. Until
 * level_finish, only level_terrain and level_release may be used beside these.
 */
NEVER_NULL struct level *level_create(struct size size, const struct catalogue *catalogue);

/* False, with nothing changed, if the level already has LEVEL_MAX_TERRAINS others. */
bool level_set_terrain(struct level *level, struct point at, const struct thing *terrain);
void level_place(struct level *level, enum placement_kind kind, struct point at,
                 const struct thing *thing);
void level_finish(struct level *level);

/* The encoding names its things, so it holds however a later program numbers them. */
void level_encode(const struct level *level, struct buffer *out);

/* NULL if the bytes are damaged or name a thing that the catalogue lacks. */
struct level *level_decode(const void *bytes, size_t length, const struct catalogue *catalogue);

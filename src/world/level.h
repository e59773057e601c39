/*
 * A level's map as it is before anyone has played there, drawn by an author or generated. A
 * finished level never changes, and games share it by counting references. A level points to the
 * things of its world, so whoever holds a level must hold that world too.
 */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"
#include "base/hash.h"
#include "world/thing.h"

struct catalogue;

enum { LEVEL_MAX_SIDE = 1000, LEVEL_MAX_TERRAINS = 256 };

/* What can lie on top of the terrain. Saves hold these numbers, so the order is fixed. */
enum placement_kind {
    PLACEMENT_ITEM,
    PLACEMENT_MONSTER,
    PLACEMENT_MARKER,
    PLACEMENT_LOCK,       /* the thing is the key that opens the lock */
    PLACEMENT_TELEPORTER, /* the thing is the marker that the teleporter leads to */
    PLACEMENT_KIND_COUNT
};

/* One thing in one cell. */
struct placement {
    const struct thing *thing;
    struct point at;
};

/* Sorted by row, then by column, then in the order they were placed. */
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
    struct level_terrain *palette; /* each terrain that is used; the first is void */
    int palette_count;
    struct placements placements[PLACEMENT_KIND_COUNT];
    struct placement *marker_cells; /* the marker placements again, sorted by marker */
    struct hash hash;               /* of the bytes from level_encode */
    int references;

    /* If not NULL, called just before the level is freed, so that a cache can forget the level. */
    void (*on_free)(struct level *level, void *context);
    void *on_free_context;
};

/* Outside the grid is void. */
static inline const struct thing *level_terrain(const struct level *level, struct point at)
{
    int index = point_inside(at, level->size) ? level->cells[at.y * level->size.width + at.x] : 0;
    return level->palette[index].thing;
}

/* Where a cell stands in a map file whose top-left cell is at `origin`, for messages. */
static inline struct file_position level_file_place(struct file_position origin, struct point at)
{
    return (struct file_position){origin.file, origin.line + at.y, origin.column + at.x};
}

/* The kind of thing that a kind of placement holds. */
enum thing_kind level_placed_kind(enum placement_kind kind);

/* The placements of one kind in one cell: a view into the level, found by binary search. */
struct placements level_placed(const struct level *level, enum placement_kind kind,
                               struct point at);

/* The thing of the first such placement, or NULL: the key of a lock, the marker of a teleporter. */
const struct thing *level_first_placed(const struct level *level, enum placement_kind kind,
                                       struct point at);

bool level_has_marker(const struct level *level, const struct thing *marker, struct point at);

/* Steps through a marker's cells. Pass NULL for the first; returns NULL after the last. */
const struct placement *level_next_marker(const struct level *level, const struct thing *marker,
                                          const struct placement *previous);

/* The number of cells with exactly this terrain. Does not search the grid. */
int level_count_terrain(const struct level *level, const struct thing *terrain);

/* Adds a reference, and returns the level. */
const struct level *level_retain(const struct level *level);

/* Drops a reference, and frees the level with the last. Accepts NULL. */
void level_release(const struct level *level);

/*
 * To build a level: create it (all void, with one reference), set terrain and place things inside
 * its bounds, then finish it. Until then, only level_terrain and level_release may be used as well.
 */
NEVER_NULL struct level *level_create(struct size size, const struct catalogue *catalogue);

/* False, with nothing changed, if the level already has LEVEL_MAX_TERRAINS other terrains. */
bool level_set_terrain(struct level *level, struct point at, const struct thing *terrain);
void level_place(struct level *level, enum placement_kind kind, struct point at,
                 const struct thing *thing);
void level_finish(struct level *level);
/* The same for a level that was decoded from these bytes, which saves encoding it for its hash. */
void level_finish_from(struct level *level, const void *bytes, size_t length);

/* Adds the level as bytes. Things are stored by id, so their numbering may change. */
void level_encode(const struct level *level, struct buffer *out);

/* NULL if the bytes are damaged or name a thing that the catalogue lacks. */
struct level *level_decode(const void *bytes, size_t length, const struct catalogue *catalogue);

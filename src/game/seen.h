/* The cells of a level that have been seen, in square chunks that exist only where one has. */
#pragma once

#include "base/geometry.h"

#include <stddef.h>
#include <stdint.h>

enum { SEEN_SIDE = 16 };

struct seen_chunk {
    uint16_t key;             /* its row of chunks in the high byte, its column in the low */
    uint16_t rows[SEEN_SIDE]; /* a bit a cell, the lowest leftmost */
};

/* Zeroed, it is empty; its holder frees `chunks`. */
struct seen {
    struct seen_chunk *chunks; /* by key */
    size_t count;
};

/* Every point here lies inside a level. */
bool seen_has(const struct seen *seen, struct point point);

/* The chunk that holds `point`, new if there was none. The caller must set a bit in it. */
struct seen_chunk *seen_chunk_at(struct seen *seen, struct point point);

struct seen_span {
    const struct seen_chunk *first, *end;
};

/* The chunks that a row crosses between two columns, left to right. */
struct seen_span seen_span(const struct seen *seen, int y, int first_x, int last_x);

/* Its top-left cell. */
static inline struct point seen_origin(const struct seen_chunk *chunk)
{
    return (struct point){(chunk->key & UINT8_MAX) * SEEN_SIDE, (chunk->key >> 8) * SEEN_SIDE};
}

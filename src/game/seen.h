/* The cells of a level that a player has seen. It grows with the walking, not with the map. */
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

/* The bits of the chunk's row that holds `point`, which lies inside a level. */
uint16_t seen_row(const struct seen *seen, struct point point);

/* Adds bits to that row. */
void seen_add_row(struct seen *seen, struct point point, uint16_t bits);

/* Its top-left cell. */
struct point seen_origin(const struct seen_chunk *chunk);

static inline uint16_t seen_bit(int x)
{
    return (uint16_t)(1U << ((unsigned)x % SEEN_SIDE));
}

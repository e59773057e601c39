/*
 * Private to term/: the cells that a terminal shows. Every player has one and most of a large
 * screen is blank, so rows are cut into blocks, and only those that hold something take memory. A
 * zeroed struct is empty; its holder calls picture_free. Every point given here lies inside the
 * size.
 */
#pragma once

#include "base/geometry.h"
#include "term/cell.h"

#include <string.h>

enum { PICTURE_BLOCK_CELLS = 16, PICTURE_GROUP_BLOCKS = 8, PICTURE_WIDTH_MAX = 512 };

struct picture_block {
    uint32_t cells[PICTURE_BLOCK_CELLS];
};

struct picture {
    int blocks_across;
    uint16_t *numbers; /* of the block at each place, row after row; block 0 is always blank */
    /* Blocks are allocated in small groups, since one array that grew would fragment the heap. */
    struct picture_block **groups;
    uint16_t block_count;
    uint16_t first_spare; /* or 0; a spare block is blank but for the next one's number in cell 0 */
};

/* Makes it all blank. */
void picture_reset(struct picture *picture, struct size size);
void picture_free(struct picture *picture);

static inline uint16_t *picture_place(const struct picture *picture, struct point at)
{
    return &picture->numbers[(unsigned)(at.y * picture->blocks_across) +
                             (unsigned)at.x / PICTURE_BLOCK_CELLS];
}

static inline struct picture_block *picture_block(const struct picture *picture, unsigned number)
{
    return &picture->groups[number / PICTURE_GROUP_BLOCKS][number % PICTURE_GROUP_BLOCKS];
}

static inline uint32_t picture_get(const struct picture *picture, struct point at)
{
    return picture_block(picture, *picture_place(picture, at))
        ->cells[(unsigned)at.x % PICTURE_BLOCK_CELLS];
}

/* Copies at least `length` cells from `at` rightwards, each to its own column of `row`. */
static inline void picture_read(const struct picture *picture, struct point at, int length,
                                uint32_t row[PICTURE_WIDTH_MAX])
{
    const uint16_t *place = picture_place(picture, at);
    for (int x = at.x - at.x % PICTURE_BLOCK_CELLS; x < at.x + length; x += PICTURE_BLOCK_CELLS)
        memcpy(row + x, picture_block(picture, *place++), sizeof(struct picture_block));
}

/* Sets `length` cells from `at` rightwards. */
void picture_write(struct picture *picture, struct point at, const uint32_t *cells, int length);

#include "term/picture.h"

#include "base/memory.h"

#include <assert.h>

enum { BLOCKS_ADDED = 8 }; /* at a time; doubling would waste most on the largest screens */

void picture_reset(struct picture *picture, struct size size)
{
    int across = (size.width + PICTURE_BLOCK_CELLS - 1) / PICTURE_BLOCK_CELLS;

    assert(size.width <= PICTURE_WIDTH_MAX && across * size.height < UINT16_MAX);
    picture_free(picture);
    *picture = (struct picture){
        .blocks_across = across,
        .numbers = xcalloc((size_t)across * (size_t)size.height, sizeof *picture->numbers),
        .blocks = xcalloc(BLOCKS_ADDED, sizeof *picture->blocks),
        .block_count = 1};
}

void picture_free(struct picture *picture)
{
    free(picture->numbers);
    free(picture->blocks);
    *picture = (struct picture){0};
}

static uint16_t take_block(struct picture *picture)
{
    uint16_t number = picture->first_spare;

    if (number != 0) {
        picture->first_spare = (uint16_t)picture->blocks[number].cells[0];
    } else {
        number = picture->block_count++;
        if (number % BLOCKS_ADDED == 0)
            picture->blocks = xreallocarray(picture->blocks, (size_t)number + BLOCKS_ADDED,
                                            sizeof *picture->blocks);
    }
    picture->blocks[number] = picture->blocks[0];
    return number;
}

static void release_if_blank(struct picture *picture, uint16_t *place)
{
    struct picture_block *block = &picture->blocks[*place];

    if (memcmp(block, &picture->blocks[0], sizeof *block) != 0)
        return;
    block->cells[0] = picture->first_spare;
    picture->first_spare = *place;
    *place = 0;
}

void picture_write(struct picture *picture, struct point at, const uint32_t *cells, int length)
{
    uint16_t *place = picture_place(picture, at);

    for (int column = at.x % PICTURE_BLOCK_CELLS; length > 0; column = 0, place++) {
        int count = min_int(length, PICTURE_BLOCK_CELLS - column);
        uint32_t any = CELL_BLANK;
        if (*place == 0)
            *place = take_block(picture);
        for (uint32_t *cell = picture->blocks[*place].cells + column; count-- > 0; length--)
            any |= *cell++ = *cells++;
        if (any == CELL_BLANK)
            release_if_blank(picture, place);
    }
}

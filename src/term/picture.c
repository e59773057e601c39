#include "term/picture.h"

#include "base/memory.h"

#include <assert.h>

static const struct picture_block blank;

static uint16_t take_block(struct picture *picture)
{
    uint16_t number = picture->first_spare;

    if (number != 0) {
        picture->first_spare = (uint16_t)picture_block(picture, number)->cells[0];
    } else {
        number = picture->block_count++;
        if (number % PICTURE_GROUP_BLOCKS == 0)
            picture->groups[number / PICTURE_GROUP_BLOCKS] =
                xmalloc(PICTURE_GROUP_BLOCKS * sizeof blank);
    }
    *picture_block(picture, number) = blank;
    return number;
}

void picture_reset(struct picture *picture, struct size size)
{
    int across = (size.width + PICTURE_BLOCK_CELLS - 1) / PICTURE_BLOCK_CELLS;
    size_t places = (size_t)across * (size_t)size.height;

    assert(size.width <= PICTURE_WIDTH_MAX && places < UINT16_MAX);
    picture_free(picture);
    picture->blocks_across = across;
    picture->numbers = xcalloc(places, sizeof *picture->numbers);
    picture->groups = xcalloc(places / PICTURE_GROUP_BLOCKS + 1, sizeof(struct picture_block *));
    take_block(picture);
}

void picture_free(struct picture *picture)
{
    for (int i = 0; i * PICTURE_GROUP_BLOCKS < picture->block_count; i++)
        free(picture->groups[i]);
    free(picture->groups);
    free(picture->numbers);
    *picture = (struct picture){0};
}

static void release_if_blank(struct picture *picture, uint16_t *place)
{
    struct picture_block *block = picture_block(picture, *place);

    if (memcmp(block, &blank, sizeof blank) != 0)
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
        for (uint32_t *cell = picture_block(picture, *place)->cells + column; count-- > 0; length--)
            any |= *cell++ = *cells++;
        if (any == CELL_BLANK)
            release_if_blank(picture, place);
    }
}

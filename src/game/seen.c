#include "game/seen.h"

#include "base/memory.h"

#include <string.h>

static uint16_t key_of(struct point point)
{
    return (uint16_t)((unsigned)point.y / SEEN_SIDE << 8 | (unsigned)point.x / SEEN_SIDE);
}

/* The index of the chunk with that key, or of where it belongs. */
static size_t find(const struct seen *seen, uint16_t key)
{
    size_t low = 0;
    size_t high = seen->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (seen->chunks[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint16_t seen_row(const struct seen *seen, struct point point)
{
    uint16_t key = key_of(point);
    size_t index = find(seen, key);
    if (index == seen->count || seen->chunks[index].key != key)
        return 0;
    return seen->chunks[index].rows[point.y % SEEN_SIDE];
}

void seen_add_row(struct seen *seen, struct point point, uint16_t bits)
{
    uint16_t key = key_of(point);
    size_t index = find(seen, key);
    if (index == seen->count || seen->chunks[index].key != key) {
        seen->chunks = xgrow(seen->chunks, seen->count, sizeof *seen->chunks);
        memmove(&seen->chunks[index + 1], &seen->chunks[index],
                (seen->count++ - index) * sizeof *seen->chunks);
        seen->chunks[index] = (struct seen_chunk){.key = key};
    }
    seen->chunks[index].rows[point.y % SEEN_SIDE] |= bits;
}

struct point seen_origin(const struct seen_chunk *chunk)
{
    return (struct point){(chunk->key & UINT8_MAX) * SEEN_SIDE, (chunk->key >> 8) * SEEN_SIDE};
}

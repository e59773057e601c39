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

bool seen_has(const struct seen *seen, struct point point)
{
    uint16_t key = key_of(point);
    size_t index = find(seen, key);
    return index < seen->count && seen->chunks[index].key == key &&
           (seen->chunks[index].rows[point.y % SEEN_SIDE] >> point.x % SEEN_SIDE & 1) != 0;
}

struct seen_chunk *seen_chunk_at(struct seen *seen, struct point point)
{
    uint16_t key = key_of(point);
    size_t index = find(seen, key);
    if (index == seen->count || seen->chunks[index].key != key) {
        seen->chunks = xgrow(seen->chunks, seen->count, sizeof *seen->chunks);
        memmove(&seen->chunks[index + 1], &seen->chunks[index],
                (seen->count++ - index) * sizeof *seen->chunks);
        seen->chunks[index] = (struct seen_chunk){.key = key};
    }
    return &seen->chunks[index];
}

struct seen_span seen_span(const struct seen *seen, int y, int first_x, int last_x)
{
    uint16_t last_key = key_of((struct point){last_x, y});
    size_t first = find(seen, key_of((struct point){first_x, y}));
    size_t end = first;
    while (end < seen->count && seen->chunks[end].key <= last_key)
        end++;
    return first == end ? (struct seen_span){0}
                        : (struct seen_span){&seen->chunks[first], &seen->chunks[end]};
}

#include "world/level.h"

#include "world/catalogue.h"

#include <assert.h>

static int compare_points(struct point a, struct point b)
{
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static int compare_cells(const void *a, const void *b)
{
    return compare_points(((const struct placement *)a)->at, ((const struct placement *)b)->at);
}

static int compare_things_then_cells(const void *a, const void *b)
{
    uintptr_t first = (uintptr_t)((const struct placement *)a)->thing;
    uintptr_t second = (uintptr_t)((const struct placement *)b)->thing;

    if (first != second)
        return first < second ? -1 : 1;
    return compare_cells(a, b);
}

/* The index of the first placement that does not come before `wanted`. */
static inline int search(struct placements sorted, struct placement wanted,
                         int (*compare)(const void *, const void *))
{
    int low = 0;

    for (int high = sorted.count; low < high;) {
        int middle = (low + high) / 2;
        if (compare(&sorted.all[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

enum thing_kind level_placed_kind(enum placement_kind kind)
{
    static const enum thing_kind kinds[PLACEMENT_KIND_COUNT] = {
        [PLACEMENT_ITEM] = THING_ITEM,         [PLACEMENT_MONSTER] = THING_MONSTER,
        [PLACEMENT_MARKER] = THING_MARKER,     [PLACEMENT_LOCK] = THING_ITEM,
        [PLACEMENT_TELEPORTER] = THING_MARKER,
    };

    return kinds[kind];
}

struct placements level_placed(const struct level *level, enum placement_kind kind, struct point at)
{
    struct placements list = level->placements[kind];
    int first = search(list, (struct placement){.at = at}, compare_cells);
    int end = first;

    while (end < list.count && point_equal(list.all[end].at, at))
        end++;
    return end > first ? (struct placements){list.all + first, end - first}
                       : (struct placements){0};
}

const struct thing *level_first_placed(const struct level *level, enum placement_kind kind,
                                       struct point at)
{
    struct placements here = level_placed(level, kind, at);

    return here.count > 0 ? here.all[0].thing : NULL;
}

bool level_has_marker(const struct level *level, const struct thing *marker, struct point at)
{
    struct placements here = level_placed(level, PLACEMENT_MARKER, at);

    for (int i = 0; i < here.count; i++)
        if (here.all[i].thing == marker)
            return true;
    return false;
}

const struct placement *level_next_marker(const struct level *level, const struct thing *marker,
                                          const struct placement *previous)
{
    struct placements cells = {level->marker_cells, level->placements[PLACEMENT_MARKER].count};
    int index = previous != NULL
                    ? (int)(previous - cells.all) + 1
                    : search(cells, (struct placement){.thing = marker}, compare_things_then_cells);

    return index < cells.count && cells.all[index].thing == marker ? &cells.all[index] : NULL;
}

/* The terrain's index in the palette, or palette_count if it is not there. */
static int palette_index(const struct level *level, const struct thing *terrain)
{
    int index = 0;

    while (index < level->palette_count && level->palette[index].thing != terrain)
        index++;
    return index;
}

int level_count_terrain(const struct level *level, const struct thing *terrain)
{
    int index = palette_index(level, terrain);

    return index < level->palette_count ? level->palette[index].cell_count : 0;
}

const struct level *level_retain(const struct level *level)
{
    assert(level->references > 0);
    ((struct level *)level)->references++;
    return level;
}

void level_release(const struct level *level)
{
    struct level *owned = (struct level *)level;

    if (owned == NULL || --owned->references > 0)
        return;
    if (owned->on_free != NULL)
        owned->on_free(owned, owned->on_free_context);
    for (int kind = 0; kind < PLACEMENT_KIND_COUNT; kind++)
        free(owned->placements[kind].all);
    free(owned->marker_cells);
    free(owned->palette);
    free(owned->cells);
    free(owned);
}

struct level *level_create(struct size size, const struct catalogue *catalogue)
{
    struct level *level = xcalloc(1, sizeof *level);

    level->size = size;
    level->cells = xcalloc((size_t)size.width, (size_t)size.height);
    level->references = 1;
    *APPEND(level->palette, level->palette_count) = (struct level_terrain){
        catalogue_terrain(catalogue, TERRAIN_VOID), size.width * size.height};
    return level;
}

bool level_set_terrain(struct level *level, struct point at, const struct thing *terrain)
{
    assert(point_inside(at, level->size));

    uint8_t *cell = &level->cells[at.y * level->size.width + at.x];
    int index = palette_index(level, terrain);

    if (index == LEVEL_MAX_TERRAINS)
        return false;
    if (index == level->palette_count)
        APPEND(level->palette, level->palette_count)->thing = terrain;
    level->palette[*cell].cell_count--;
    level->palette[index].cell_count++;
    *cell = (uint8_t)index;
    return true;
}

/* An insertion sort, which is cheap here: maps come in order, and generators place few things. */
void level_place(struct level *level, enum placement_kind kind, struct point at,
                 const struct thing *thing)
{
    struct placements *list = &level->placements[kind];
    struct placement *slot = APPEND(list->all, list->count);

    assert(point_inside(at, level->size) && thing->kind == level_placed_kind(kind));
    for (; slot > list->all && compare_points(slot[-1].at, at) > 0; slot--)
        *slot = slot[-1];
    *slot = (struct placement){thing, at};
}

/* Thousands of generated levels may be held at once, so none keeps room to grow. */
static void shrink(struct level *level)
{
    for (int kind = 0; kind < PLACEMENT_KIND_COUNT; kind++) {
        struct placements *list = &level->placements[kind];
        if (list->count > 0)
            list->all = xreallocarray(list->all, (size_t)list->count, sizeof *list->all);
    }
    level->palette =
        xreallocarray(level->palette, (size_t)level->palette_count, sizeof *level->palette);
}

void level_finish_from(struct level *level, const void *bytes, size_t length)
{
    const struct placements *markers = &level->placements[PLACEMENT_MARKER];

    shrink(level);
    if (markers->count > 0) {
        level->marker_cells = xmemdup(markers->all, (size_t)markers->count * sizeof *markers->all);
        qsort(level->marker_cells, (size_t)markers->count, sizeof *level->marker_cells,
              compare_things_then_cells);
    }
    level->hash = hash_bytes(bytes, length);
}

void level_finish(struct level *level)
{
    struct buffer encoded = {0};

    level_encode(level, &encoded);
    level_finish_from(level, encoded.data, encoded.length);
    buffer_free(&encoded);
}

#include "game/stage.h"

#include <assert.h>
#include <string.h>

struct stage *stage_new(const struct world *world, const struct level_plan *plan,
                        const struct level *level)
{
    struct stage *stage = xcalloc(1, sizeof *stage);
    stage->plan = plan;
    stage->level = level;
    stage->palette = level->palette;
    stage->floor = catalogue_terrain(&world->catalogue, TERRAIN_FLOOR);
    stage->lit = plan->lit;
    return stage;
}

static void free_monster(struct actor *monster)
{
    free(monster->items);
    free(monster);
}

void stage_free(struct stage *stage)
{
    for (size_t i = 0; i < stage->monster_count; i++)
        free_monster(stage->monsters[i]);
    free(stage->monsters);
    free(stage->items);
    free(stage->seen.chunks);
    free(stage->changes);
    free(stage->progress.spent);
    if (stage_is_repainted(stage))
        free(stage->palette);
    level_release(stage->level);
    free(stage);
}

/* Binary search of an array whose elements each hold their cell at `offset`. */
static size_t first_at(const void *array, size_t count, size_t size, size_t offset, int32_t cell)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = (low + count) / 2;
        int32_t found;
        memcpy(&found, (const char *)array + middle * size + offset, sizeof found);
        if (found < cell)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

size_t stage_first_change(const struct stage *stage, int32_t cell)
{
    return first_at(stage->changes, stage->change_count, sizeof *stage->changes,
                    offsetof(struct cell_change, cell), cell);
}

size_t stage_first_item(const struct stage *stage, int32_t cell)
{
    return first_at(stage->items, stage->item_count, sizeof *stage->items,
                    offsetof(struct floor_item, cell), cell);
}

/* A change that changes nothing yet, for the caller to put in the list. */
static struct cell_change new_change(struct stage *stage, int32_t cell)
{
    const struct thing *terrain = stage_original_terrain(stage, cell);
    stage->change_filter[cell / 64 % CHANGE_FILTER_WORDS] |= UINT64_C(1) << cell % 64;
    return (struct cell_change){cell, .terrain = terrain,
                                .remembered = stage_apparent(stage, terrain)};
}

struct cell_change *stage_change(struct stage *stage, struct point point)
{
    assert(stage_contains(stage, point));
    int32_t cell = stage_cell(stage, point);
    size_t index = stage_first_change(stage, cell);
    stage->revision++;
    if (index < stage->change_count && stage->changes[index].cell == cell)
        return &stage->changes[index];

    struct cell_change change = new_change(stage, cell);
    stage->changes = xgrow(stage->changes, stage->change_count, sizeof change);
    memmove(&stage->changes[index + 1], &stage->changes[index],
            (stage->change_count++ - index) * sizeof change);
    stage->changes[index] = change;
    return &stage->changes[index];
}

void stage_set_terrain(struct stage *stage, struct point point, const struct thing *terrain)
{
    struct cell_change *change = stage_change(stage, point);
    stage_set_cover(stage, change, NULL, 0);
    change->spotted = false;
    change->terrain = terrain;
}

void stage_set_cover(struct stage *stage, struct cell_change *change, const struct thing *cover,
                     int turns)
{
    assert((cover != NULL) == (turns > 0));
    stage->cover_count += (cover != NULL) - (change->cover != NULL);
    stage->revision++;
    change->cover = cover;
    change->cover_turns = (uint8_t)min_int(turns, UINT8_MAX);
}

static int compare_cells(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

void stage_reserve_changes(struct stage *stage, int32_t *cells, size_t count)
{
    size_t missing = 0;
    if (count > 0)
        qsort(cells, count, sizeof *cells, compare_cells);
    for (size_t i = 0; i < count; i++) {
        if ((missing == 0 || cells[missing - 1] != cells[i]) &&
            stage_find_change(stage, cells[i]) == NULL)
            cells[missing++] = cells[i];
    }
    size_t old = stage->change_count;
    for (size_t i = 0; i < missing; i++)
        (void)APPEND(stage->changes, stage->change_count);
    /* Merges the two lists from their ends. */
    for (size_t to = stage->change_count; missing > 0;) {
        bool old_is_later = old > 0 && stage->changes[old - 1].cell > cells[missing - 1];
        stage->changes[--to] =
            old_is_later ? stage->changes[--old] : new_change(stage, cells[--missing]);
    }
}

void stage_drop_empty_changes(struct stage *stage)
{
    size_t kept = 0;
    for (size_t i = 0; i < stage->change_count; i++) {
        struct cell_change change = stage->changes[i];
        const struct thing *original = stage_original_terrain(stage, change.cell);
        if (change.cover != NULL || change.spotted || change.terrain != original ||
            change.remembered != stage_apparent(stage, original))
            stage->changes[kept++] = change;
    }
    stage->change_count = kept;
}

void stage_repaint(struct stage *stage, int entry, const struct thing *terrain)
{
    const struct level *level = stage->level;
    if (!stage_is_repainted(stage))
        stage->palette =
            xmemdup(level->palette, (size_t)level->palette_count * sizeof *level->palette);
    stage->palette[entry].thing = terrain;
    stage->revision++;
    stage_note_sighting(stage, stage_box(stage));
}

static void remember_items(struct stage *stage, int32_t first, int32_t last,
                           bool (*is_seen)(const void *, struct point), const void *context)
{
    size_t next = stage_first_item(stage, first);
    size_t kept = next;
    for (; next < stage->item_count && stage->items[next].cell <= last; next++) {
        struct floor_item item = stage->items[next];
        if (is_seen(context, stage_point(stage, item.cell))) {
            if (item.gone)
                continue;
            item.seen = true;
        }
        stage->items[kept++] = item;
    }
    if (kept < next) {
        memmove(&stage->items[kept], &stage->items[next],
                (stage->item_count - next) * sizeof *stage->items);
        stage->item_count -= next - kept;
    }
}

void stage_remember(struct stage *stage, int32_t first, int32_t last,
                    bool (*is_seen)(const void *, struct point), const void *context)
{
    for (size_t i = stage_first_change(stage, first);
         i < stage->change_count && stage->changes[i].cell <= last; i++) {
        struct cell_change *change = &stage->changes[i];
        const struct thing *looks = stage_changed_terrain(change);
        if (!change->spotted)
            looks = stage_apparent(stage, looks);
        if (looks != change->remembered && is_seen(context, stage_point(stage, change->cell)))
            change->remembered = looks;
    }
    remember_items(stage, first, last, is_seen, context);
}

static bool everywhere(const void *context, struct point point)
{
    (void)context;
    (void)point;
    return true;
}

void stage_remember_all(struct stage *stage)
{
    stage->all_seen = true;
    stage_remember(stage, 0, INT32_MAX, everywhere, NULL);
    stage_note_sighting(stage, stage_box(stage));
}

void stage_note_sighting(struct stage *stage, struct box box)
{
    stage->sightings[stage->sighting_count++ % SIGHTINGS_KEPT] = box;
}

struct box stage_sighted_since(const struct stage *stage, uint32_t count)
{
    struct box all = {0};
    if (stage->sighting_count - count > SIGHTINGS_KEPT)
        return stage_box(stage);
    for (; count != stage->sighting_count; count++)
        all = box_union(all, stage->sightings[count % SIGHTINGS_KEPT]);
    return all;
}

const struct floor_item *stage_item_at(const struct stage *stage, struct point point, int index)
{
    if (!stage_contains(stage, point))
        return NULL;
    int32_t cell = stage_cell(stage, point);
    for (size_t i = stage_first_item(stage, cell);
         i < stage->item_count && stage->items[i].cell == cell; i++) {
        if (!stage->items[i].gone && index-- == 0)
            return &stage->items[i];
    }
    return NULL;
}

const struct floor_item *stage_find_item(const struct stage *stage, struct point point, uint32_t id)
{
    int32_t cell = stage_cell(stage, point);
    for (size_t i = stage_first_item(stage, cell);
         i < stage->item_count && stage->items[i].cell == cell; i++) {
        if (!stage->items[i].gone && stage->items[i].item.id == id)
            return &stage->items[i];
    }
    return NULL;
}

struct floor_item *stage_add_item(struct stage *stage, struct point point, struct item item)
{
    assert(stage_contains(stage, point));
    int32_t cell = stage_cell(stage, point);
    size_t index = stage_first_item(stage, cell + 1);
    item.letter = '\0';
    item.equipped = false;
    stage->items = xgrow(stage->items, stage->item_count, sizeof *stage->items);
    memmove(&stage->items[index + 1], &stage->items[index],
            (stage->item_count++ - index) * sizeof *stage->items);
    stage->items[index] = (struct floor_item){.item = item, .cell = cell};
    stage->revision++;
    return &stage->items[index];
}

struct item stage_remove_item(struct stage *stage, const struct floor_item *item)
{
    size_t index = (size_t)(item - stage->items);
    assert(index < stage->item_count && !item->gone);
    struct item removed = item->item;
    stage->revision++;
    if (item->seen)
        stage->items[index].gone = true;
    else
        memmove(&stage->items[index], &stage->items[index + 1],
                (--stage->item_count - index) * sizeof *item);
    return removed;
}

struct actor *stage_monster_at(const struct stage *stage, struct point point)
{
    for (size_t i = 0; i < stage->monster_count; i++) {
        struct actor *monster = stage->monsters[i];
        if (point_equal(monster->position, point) && !monster->dead)
            return monster;
    }
    return NULL;
}

struct actor *stage_add_monster(struct stage *stage, struct actor monster)
{
    stage->monsters = xgrow(stage->monsters, stage->monster_count, sizeof(struct actor *));
    return stage->monsters[stage->monster_count++] = xmemdup(&monster, sizeof monster);
}

struct allies stage_allies(const struct stage *stage)
{
    struct allies allies = {0};
    for (size_t i = 0; i < stage->monster_count; i++) {
        if (stage->monsters[i]->mind.ally && !stage->monsters[i]->dead) {
            assert(allies.count < STAGE_MAX_ALLIES);
            allies.all[allies.count++] = stage->monsters[i];
        }
    }
    return allies;
}

void stage_sweep(struct stage *stage)
{
    size_t kept = 0;
    for (size_t i = 0; i < stage->monster_count; i++) {
        if (stage->monsters[i]->dead)
            free_monster(stage->monsters[i]);
        else
            stage->monsters[kept++] = stage->monsters[i];
    }
    stage->monster_count = kept;
}

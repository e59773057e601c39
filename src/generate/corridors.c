/*
 * Joins a layout up. Flood from one open cell, spread on through the rock to the nearest open cell
 * that the flood missed, dig back along that path, and repeat until none is missed. Then add loops:
 * each is the straight tunnel that saves the most steps. Last, hang doors where rooms are entered.
 */
#include "generate/steps.h"

enum { CELLS_PER_LOOP = 180, LONGEST_SHORTCUT = 16, MIN_SAVING = 20, DOOR_CHANCE = 65 };

static int random_open_cell(struct draft *draft)
{
    for (;;) {
        int index = random_below(&draft->random, draft_cell_count(draft));
        if (draft_is_open(&draft->cells[index]))
            return index;
    }
}

static bool can_dig(const struct draft *draft, int index)
{
    return !draft_is_open(&draft->cells[index]) &&
           draft_can_change(draft, draft_point(draft, index));
}

static void dig(struct draft *draft, int index)
{
    bool over_gulf = draft->cells[index].terrain == draft->recipe->gulf;
    draft->cells[index] = (struct draft_cell){.terrain = over_gulf ? draft->recipe->bridge : NULL,
                                              .ground = GROUND_PASSAGE};
}

/* Digs back from a cell that find_nearest_unjoined gave, turning only where it must. */
static void dig_back(struct draft *draft, int index)
{
    int side = 0;
    while (draft->steps[index] > 1) {
        while (draft->steps[index + draft_stride(draft, side)] != draft->steps[index] - 1)
            side = (side + 1) % DRAFT_SIDES;
        index += draft_stride(draft, side);
        dig(draft, index);
    }
}

/*
 * Spreads through the rock from the `count` cells of the last flood, and gives an open cell that
 * the flood missed: one of the nearest, at random. DRAFT_UNREACHED if there is none.
 */
static int find_nearest_unjoined(struct draft *draft, int count)
{
    int unjoined = DRAFT_UNREACHED, candidates = 0;
    for (int i = 0; i < count; i++)
        draft->steps[draft->queue[i]] = 0;
    for (int head = 0; head < count; head++) {
        int here = draft->queue[head];
        if (candidates > 0 && draft->steps[here] >= draft->steps[unjoined])
            break;
        for (int side = 0; side < DRAFT_SIDES; side++) {
            int next = here + draft_stride(draft, side);
            bool open = draft_is_open(&draft->cells[next]);
            if (draft->steps[next] != DRAFT_UNREACHED || !(open || can_dig(draft, next)))
                continue;
            draft->steps[next] = draft->steps[here] + 1;
            if (!open)
                draft->queue[count++] = next;
            else if (random_below(&draft->random, ++candidates) == 0)
                unjoined = next;
        }
    }
    return unjoined;
}

static void join_all(struct draft *draft)
{
    int from = random_open_cell(draft);
    for (;;) {
        int unjoined = find_nearest_unjoined(draft, draft_flood(draft, from));
        if (unjoined == DRAFT_UNREACHED)
            return;
        dig_back(draft, unjoined);
    }
}

/* A straight tunnel from an open cell to another. */
struct shortcut {
    int from, stride, length;
    int saving; /* at least this many steps */
};

/* A tunnel saves no steps unless it ends in the open. Except in caves, it must not graze a room. */
static struct shortcut measure_shortcut(const struct draft *draft, int from, int side)
{
    struct shortcut shortcut = {.from = from, .stride = draft_stride(draft, side)};
    int across = draft_stride(draft, (side + 1) % DRAFT_SIDES);
    int index = from + shortcut.stride;
    bool may_graze = draft->recipe->layout == RECIPE_CAVES;
    while (shortcut.length < LONGEST_SHORTCUT && can_dig(draft, index) &&
           (may_graze || (!draft_is_open(&draft->cells[index + across]) &&
                          !draft_is_open(&draft->cells[index - across])))) {
        shortcut.length++;
        index += shortcut.stride;
    }
    if (draft_is_open(&draft->cells[index]))
        shortcut.saving = abs(draft->steps[index] - draft->steps[from]) - shortcut.length;
    return shortcut;
}

static void add_loop(struct draft *draft)
{
    struct shortcut best = {.saving = MIN_SAVING};
    int count = draft_flood(draft, random_open_cell(draft));
    for (int i = 0; i < count; i++) {
        /* The other two sides would find the same tunnels from their far ends. */
        for (int side = 0; side < DRAFT_SIDES / 2; side++) {
            struct shortcut shortcut = measure_shortcut(draft, draft->queue[i], side);
            if (shortcut.saving > best.saving)
                best = shortcut;
        }
    }
    for (int i = 1; i <= best.length; i++)
        dig(draft, best.from + i * best.stride);
}

/* Of a corridor too short for two doors, only the first end gets one. */
static bool leads_on(const struct draft_cell *cell, int stride)
{
    return draft_is_open(&cell[stride]) && !cell[stride].taken && !cell[2 * stride].taken;
}

static bool is_doorway(const struct draft *draft, const struct draft_cell *cell)
{
    for (int side = 0; side < DRAFT_SIDES; side++) {
        int along = draft_stride(draft, side);
        int across = draft_stride(draft, (side + 1) % DRAFT_SIDES);
        if (cell[along].ground == GROUND_ROOM && leads_on(cell, -along) &&
            cell[across].ground == GROUND_ROCK && cell[-across].ground == GROUND_ROCK)
            return true;
    }
    return false;
}

static void hang_doors(struct draft *draft)
{
    const struct thing *door = catalogue_terrain(&draft->world->catalogue, TERRAIN_CLOSED_DOOR);
    for (int i = 0; i < draft_cell_count(draft); i++) {
        struct draft_cell *cell = &draft->cells[i];
        if (cell->ground == GROUND_PASSAGE && !cell->taken && is_doorway(draft, cell) &&
            random_chance(&draft->random, DOOR_CHANCE))
            *cell = (struct draft_cell){.terrain = door, .ground = GROUND_PASSAGE, .taken = true};
    }
}

void corridors_dig(struct draft *draft)
{
    join_all(draft);
    for (int i = 0; i < draft_cell_count(draft) / CELLS_PER_LOOP; i++)
        add_loop(draft);
    if (draft->recipe->layout != RECIPE_CAVES)
        hang_doors(draft);
}

/* Puts stairs, keys, fixtures, traps, items and monsters on a draft whose corridors are dug. */
#include "generate/steps.h"

#include "generate/pick.h"

#include <assert.h>

/* Nothing harmful starts this near to the hero. */
enum { QUIET_RADIUS = 8 };

enum { GROUP_RADIUS = 2, NOWHERE = -1 };

typedef bool cell_test(const struct draft *draft, int index);

static bool is_free(const struct draft *draft, int index)
{
    return draft_is_open(&draft->cells[index]) && !draft->cells[index].taken;
}

static bool is_water(const struct draft_cell *cell)
{
    return cell->terrain != NULL && cell->terrain->terrain.like == TERRAIN_WATER;
}

static bool is_dry_room(const struct draft *draft, int index)
{
    const struct draft_cell *cell = &draft->cells[index];
    return cell->ground == GROUND_ROOM && !cell->taken && !is_water(cell);
}

static bool is_remote(const struct draft *draft, int index)
{
    return is_free(draft, index) &&
           point_distance(draft_point(draft, index), draft->level->start) > QUIET_RADIUS;
}

static bool is_remote_room(const struct draft *draft, int index)
{
    return is_dry_room(draft, index) && is_remote(draft, index);
}

static bool is_remote_water(const struct draft *draft, int index)
{
    return is_water(&draft->cells[index]) && is_remote(draft, index);
}

static bool is_out_of_the_way(const struct draft *draft, int index)
{
    return is_dry_room(draft, index) && draft_can_block(draft, draft_point(draft, index));
}

static bool is_fit_for_trap(const struct draft *draft, int index)
{
    return is_out_of_the_way(draft, index) && is_remote(draft, index);
}

/* A cell that passes the test, or NOWHERE. Tries random cells first, then all cells in order. */
static int find_cell(struct draft *draft, cell_test *test)
{
    int count = draft_cell_count(draft);
    for (int guess = 0; guess < count / 8; guess++) {
        int index = random_below(&draft->random, count);
        if (test(draft, index))
            return index;
    }
    for (int index = 0; index < count; index++) {
        if (test(draft, index))
            return index;
    }
    return NOWHERE;
}

static struct point take_cell(struct draft *draft, int index)
{
    assert(index != NOWHERE);
    draft->cells[index].taken = true;
    return draft_point(draft, index);
}

/* Takes the free cell that is the longest walk from that one, in a room if there is one. */
static int take_farthest(struct draft *draft, int from)
{
    int farthest = NOWHERE;
    for (int i = draft_flood(draft, from) - 1; i >= 0; i--) {
        int index = draft->queue[i];
        if (farthest == NOWHERE && is_free(draft, index))
            farthest = index;
        if (is_dry_room(draft, index)) {
            farthest = index;
            break;
        }
    }
    take_cell(draft, farthest);
    return farthest;
}

static void place_stairs(struct draft *draft, const struct level_plan *plan)
{
    int start = find_cell(draft, is_dry_room);
    if (start == NOWHERE)
        start = find_cell(draft, is_free);
    draft->level->start = take_cell(draft, start);
    if (plan->index != draft->world->start)
        draft->cells[start].terrain =
            catalogue_terrain(&draft->world->catalogue, TERRAIN_STAIRS_UP);
    if (plan->next != WORLD_NO_LEVEL)
        draft->cells[take_farthest(draft, start)].terrain =
            catalogue_terrain(&draft->world->catalogue, TERRAIN_STAIRS_DOWN);
}

/* If no cell passes the test, the item lies at the start: a key must not go missing. */
static void place_item(struct draft *draft, const struct thing *item, cell_test *test)
{
    if (item == NULL)
        return;
    int index = find_cell(draft, test);
    struct point at = index == NOWHERE ? draft->level->start : take_cell(draft, index);
    level_place(draft->level, PLACEMENT_ITEM, at, item);
}

static void place_keys(struct draft *draft, const struct vault *vault)
{
    const struct placements *locks = &vault->shape->placements[PLACEMENT_LOCK];
    for (int i = 0; i < locks->count; i++) {
        int first = 0;
        while (locks->all[first].thing != locks->all[i].thing)
            first++;
        if (locks->all[i].thing->item.single_use || first == i)
            place_item(draft, locks->all[i].thing, is_remote_room);
    }
}

static void place_obstacle(struct draft *draft, const struct thing *terrain, cell_test *test)
{
    int index = terrain != NULL ? find_cell(draft, test) : NOWHERE;
    if (index != NOWHERE)
        draft->cells[index] = (struct draft_cell){terrain, GROUND_OBSTACLE, true};
}

static void place_group(struct draft *draft, const struct thing *monster, int leader)
{
    cell_test *suits = monster->monster.aquatic ? is_remote_water : is_remote;
    int reached = monster->monster.group > 1 ? draft_flood(draft, leader) : 0;
    int placed = 1;
    level_place(draft->level, PLACEMENT_MONSTER, take_cell(draft, leader), monster);
    for (int i = 0; i < reached && placed < monster->monster.group; i++) {
        int index = draft->queue[i];
        if (draft->steps[index] <= 2 * GROUP_RADIUS && suits(draft, index)) {
            level_place(draft->level, PLACEMENT_MONSTER, take_cell(draft, index), monster);
            placed++;
        }
    }
}

static void place_monsters(struct draft *draft)
{
    int water = find_cell(draft, is_remote_water);
    for (int i = 0; i < draft->recipe->monsters; i++) {
        const struct thing *monster = pick_monster(draft, draft->recipe->depth, water != NOWHERE);
        if (monster == NULL)
            return;
        int index = find_cell(draft, monster->monster.aquatic ? is_remote_water : is_remote_room);
        if (index != NOWHERE)
            place_group(draft, monster, index);
    }
}

void populate_draft(struct draft *draft, const struct level_plan *plan, const struct vault *vault)
{
    const struct recipe *recipe = draft->recipe;
    place_stairs(draft, plan);
    if (vault != NULL)
        place_keys(draft, vault);
    for (int i = 0; i < recipe->fixtures.count; i++)
        place_obstacle(draft, recipe->fixtures.all[i], is_out_of_the_way);
    for (int i = 0; i < recipe->traps; i++)
        place_obstacle(draft, pick_trap(draft), is_fit_for_trap);
    for (int i = 0; i < recipe->supplies.count; i++)
        place_item(draft, recipe->supplies.all[i], is_dry_room);
    for (int i = 0; i < recipe->loot; i++)
        place_item(draft, pick_item(draft, recipe->depth), is_dry_room);
    place_monsters(draft);
}

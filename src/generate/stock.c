/* Puts stairs, keys, fixtures, traps, items and monsters on a canvas whose ways are all dug. */
#include "generate/choice.h"
#include "world/world.h"

/* Nothing harmful starts this near to the hero. */
enum { QUIET_RADIUS = 8 };

enum { GROUP_RADIUS = 2, NOWHERE = -1 };

typedef bool site_test(const struct canvas *canvas, int index);

static bool is_free(const struct canvas *canvas, int index)
{
    return canvas_is_open(&canvas->sites[index]) && !canvas->sites[index].taken;
}

static bool is_water(const struct site *site)
{
    return site->terrain && site->terrain->terrain.like == TERRAIN_WATER;
}

static bool is_dry_room(const struct canvas *canvas, int index)
{
    const struct site *site = &canvas->sites[index];
    return site->ground == GROUND_ROOM && !site->taken && !is_water(site);
}

static bool is_remote(const struct canvas *canvas, int index)
{
    return is_free(canvas, index) &&
           point_distance(canvas_point(canvas, index), canvas->level->start) > QUIET_RADIUS;
}

static bool is_remote_room(const struct canvas *canvas, int index)
{
    return is_dry_room(canvas, index) && is_remote(canvas, index);
}

static bool is_remote_water(const struct canvas *canvas, int index)
{
    return is_water(&canvas->sites[index]) && is_remote(canvas, index);
}

static bool is_out_of_the_way(const struct canvas *canvas, int index)
{
    return is_dry_room(canvas, index) && canvas_can_block(canvas, canvas_point(canvas, index));
}

static bool is_fit_for_trap(const struct canvas *canvas, int index)
{
    return is_out_of_the_way(canvas, index) && is_remote(canvas, index);
}

/* A site that passes, or NOWHERE. Guessing is fair and quick; the search is for when few pass. */
static int find_site(struct canvas *canvas, site_test *test)
{
    int count = canvas_site_count(canvas);
    for (int guess = 0; guess < count / 8; guess++) {
        int index = random_below(&canvas->random, count);
        if (test(canvas, index))
            return index;
    }
    for (int index = 0; index < count; index++) {
        if (test(canvas, index))
            return index;
    }
    return NOWHERE;
}

static struct point take_site(struct canvas *canvas, int index)
{
    canvas->sites[index].taken = true;
    return canvas_point(canvas, index);
}

/* Takes the free site that is the longest walk from that one, in a room if there is one. */
static int take_farthest(struct canvas *canvas, int from)
{
    int farthest = NOWHERE;
    for (int i = canvas_flood(canvas, from) - 1; i >= 0; i--) {
        int index = canvas->queue[i];
        if (farthest == NOWHERE && is_free(canvas, index))
            farthest = index;
        if (is_dry_room(canvas, index)) {
            farthest = index;
            break;
        }
    }
    take_site(canvas, farthest);
    return farthest;
}

static void place_stairs(struct canvas *canvas, const struct level_plan *plan)
{
    int start = find_site(canvas, is_dry_room);
    if (start == NOWHERE)
        start = find_site(canvas, is_free);
    canvas->level->start = take_site(canvas, start);
    if (plan->index != canvas->world->start)
        canvas->sites[start].terrain =
            catalogue_terrain(&canvas->world->catalogue, TERRAIN_STAIRS_UP);
    if (plan->next != WORLD_NO_LEVEL)
        canvas->sites[take_farthest(canvas, start)].terrain =
            catalogue_terrain(&canvas->world->catalogue, TERRAIN_STAIRS_DOWN);
}

/* On a level too crowded for it, the item lies at the start: a key must not go missing. */
static void place_item(struct canvas *canvas, const struct thing *item, site_test *test)
{
    if (!item)
        return;
    int index = find_site(canvas, test);
    struct point at = index == NOWHERE ? canvas->level->start : take_site(canvas, index);
    level_place(canvas->level, PLACEMENT_ITEM, at, item);
}

static void place_keys(struct canvas *canvas, const struct vault *vault)
{
    const struct placements *locks = &vault->shape->placements[PLACEMENT_LOCK];
    for (int i = 0; i < locks->count; i++) {
        int first = 0;
        while (locks->all[first].thing != locks->all[i].thing)
            first++;
        if (locks->all[i].thing->item.single_use || first == i)
            place_item(canvas, locks->all[i].thing, is_remote_room);
    }
}

static void place_obstacle(struct canvas *canvas, const struct thing *terrain, site_test *test)
{
    int index = terrain ? find_site(canvas, test) : NOWHERE;
    if (index != NOWHERE)
        canvas->sites[index] = (struct site){terrain, GROUND_OBSTACLE, true};
}

static void place_group(struct canvas *canvas, const struct thing *monster, int leader)
{
    site_test *suits = monster->monster.aquatic ? is_remote_water : is_remote;
    int reached = monster->monster.group > 1 ? canvas_flood(canvas, leader) : 0;
    int placed = 1;
    level_place(canvas->level, PLACEMENT_MONSTER, take_site(canvas, leader), monster);
    for (int i = 0; i < reached && placed < monster->monster.group; i++) {
        int index = canvas->queue[i];
        if (canvas->steps[index] <= 2 * GROUP_RADIUS && suits(canvas, index)) {
            level_place(canvas->level, PLACEMENT_MONSTER, take_site(canvas, index), monster);
            placed++;
        }
    }
}

static void place_monsters(struct canvas *canvas)
{
    int water = find_site(canvas, is_remote_water);
    for (int i = 0; i < canvas->recipe->monsters; i++) {
        const struct thing *monster =
            choice_of_monster(canvas, canvas->recipe->depth, water != NOWHERE);
        if (!monster)
            return;
        int index = find_site(canvas, monster->monster.aquatic ? is_remote_water : is_remote_room);
        if (index != NOWHERE)
            place_group(canvas, monster, index);
    }
}

void generate_stock(struct canvas *canvas, const struct level_plan *plan, const struct vault *vault)
{
    const struct recipe *recipe = canvas->recipe;
    place_stairs(canvas, plan);
    if (vault)
        place_keys(canvas, vault);
    for (int i = 0; i < recipe->fixtures.count; i++)
        place_obstacle(canvas, recipe->fixtures.all[i], is_out_of_the_way);
    for (int i = 0; i < recipe->traps; i++)
        place_obstacle(canvas, choice_of_trap(canvas), is_fit_for_trap);
    for (int i = 0; i < recipe->supplies.count; i++)
        place_item(canvas, recipe->supplies.all[i], is_dry_room);
    for (int i = 0; i < recipe->loot; i++)
        place_item(canvas, choice_of_item(canvas, recipe->depth), is_dry_room);
    place_monsters(canvas);
}

/*
 * Two work lists feed each other until both are empty. One holds cells: a flood marks where the
 * hero can stand, and what is met there becomes facts. The other holds the consequences of facts,
 * such as a door whose key was met, which may open more cells. Marks and facts only grow, so this
 * ends.
 */
#include "check/reach.h"

#include <assert.h>

/* The marks of a cell. */
enum {
    EXPOSED = 1, /* a monster in the cell could be hit from afar, or come out */
    TOUCHED = 2, /* the hero can stand next to the cell */
    STOOD = 4,   /* the hero can stand in the cell */
    OPENED = 8   /* a rule can make the cell passable */
};

struct reach_level {
    uint8_t *marks; /* by cell; NULL until a drawn level is arrived in */
    bool terrain_met[LEVEL_MAX_TERRAINS];
};

struct reach_step {
    int level;
    struct point at;
};

static const struct level *drawn(const struct reach *reach, int level)
{
    return reach->world->levels[level].drawn;
}

static int cell_index(const struct level *map, struct point at)
{
    return at.y * map->size.width + at.x;
}

static bool has_mark(const struct reach *reach, int level, struct point at, int mark)
{
    const uint8_t *marks = reach->levels[level].marks;

    return marks != NULL && (marks[cell_index(drawn(reach, level), at)] & mark) != 0;
}

/* True if the mark is new. */
static bool add_mark(struct reach *reach, int level, struct point at, int mark)
{
    assert(reach->levels[level].marks != NULL);

    uint8_t *marks = &reach->levels[level].marks[cell_index(drawn(reach, level), at)];
    bool is_new = (*marks & mark) == 0;

    *marks |= (uint8_t)mark;
    return is_new;
}

static void push_step(struct reach *reach, int level, struct point at)
{
    if (reach->step_count == reach->step_capacity) {
        reach->step_capacity = 2 * reach->step_capacity + 1;
        reach->steps = xreallocarray(reach->steps, reach->step_capacity, sizeof *reach->steps);
    }
    reach->steps[reach->step_count++] = (struct reach_step){level, at};
}

static void stand(struct reach *reach, int level, struct point at)
{
    if (add_mark(reach, level, at, STOOD))
        push_step(reach, level, at);
}

static void meet_links(struct reach *reach, int level, const struct thing_links *links)
{
    for (size_t i = 0; i < links->count; i++)
        reach_meet(reach, level, links->links[i].thing);
}

static void meet_later(struct reach *reach, const struct consequence *consequence)
{
    reach_meet(reach, consequence->level, consequence->thing);
}

void reach_meet_after(struct reach *reach, int level, const struct thing *thing,
                      const struct thing *first)
{
    fact_set_await(&reach->facts, reach_met(level, first),
                   (struct consequence){.run = meet_later, .level = level, .thing = thing});
}

static void meet_monster(struct reach *reach, int level, const struct thing *monster)
{
    const struct thing *summoned = monster->monster.summons.thing;

    meet_links(reach, level, &monster->monster.items);
    meet_links(reach, level, &monster->monster.equipped);
    if (summoned != NULL)
        reach_meet_after(reach, level, summoned, monster);
}

void reach_meet(struct reach *reach, int level, const struct thing *thing)
{
    const struct catalogue *catalogue = &reach->world->catalogue;

    if (!fact_set_add(&reach->facts, reach_met(level, thing)))
        return;
    if (thing->kind == THING_MONSTER)
        meet_monster(reach, level, thing);
    if (thing->kind != THING_TERRAIN)
        return;
    fact_set_add(&reach->facts, reach_stairs(level, thing->terrain.like));
    if (thing_is_door(thing)) {
        reach_meet(reach, level, catalogue_terrain(catalogue, TERRAIN_OPEN_DOOR));
        reach_meet(reach, level, catalogue_terrain(catalogue, TERRAIN_CLOSED_DOOR));
    }
}

static void meet_cell(struct reach *reach, int level, struct point at)
{
    const struct level *map = drawn(reach, level);
    bool *terrain_met = &reach->levels[level].terrain_met[map->cells[cell_index(map, at)]];

    if (!*terrain_met)
        reach_meet(reach, level, level_terrain(map, at));
    *terrain_met = true;
    for (enum placement_kind kind = PLACEMENT_ITEM; kind <= PLACEMENT_MARKER; kind++) {
        struct placements here = level_placed(map, kind, at);
        for (int i = 0; i < here.count; i++)
            reach_meet(reach, level, here.all[i].thing);
    }
}

bool reach_is_passable(const struct thing *terrain)
{
    return terrain->terrain.walkable || terrain->terrain.flammable ||
           terrain->terrain.like == TERRAIN_CLOSED_DOOR;
}

static void unlock(struct reach *reach, const struct consequence *consequence)
{
    stand(reach, consequence->level, consequence->at);
}

static void touch(struct reach *reach, int level, struct point at)
{
    if (!add_mark(reach, level, at, TOUCHED))
        return;

    const struct level *map = drawn(reach, level);
    const struct thing *key = level_first_placed(map, PLACEMENT_LOCK, at);
    const struct thing *target = level_first_placed(map, PLACEMENT_TELEPORTER, at);
    const struct thing *monster = level_first_placed(map, PLACEMENT_MONSTER, at);
    bool guarded = monster != NULL && monster->monster.peaceful;

    meet_cell(reach, level, at);
    if (target != NULL)
        reach_land(reach, level, target);
    if (key != NULL)
        fact_set_await(&reach->facts, reach_met(level, key),
                       (struct consequence){.run = unlock, .level = level, .at = at});
    if (has_mark(reach, level, at, OPENED) ||
        (target == NULL && !guarded && reach_is_passable(level_terrain(map, at))))
        stand(reach, level, at);
}

static void expose(struct reach *reach, int level, struct point at)
{
    if (!add_mark(reach, level, at, EXPOSED))
        return;

    const struct level *map = drawn(reach, level);
    const struct thing *terrain = level_terrain(map, at);
    const struct thing *monster = level_first_placed(map, PLACEMENT_MONSTER, at);

    if (monster != NULL)
        reach_meet(reach, level, monster);
    if (!terrain->terrain.opaque || reach_is_passable(terrain) ||
        has_mark(reach, level, at, OPENED))
        push_step(reach, level, at);
}

static void look_around(struct reach *reach, struct reach_step step)
{
    const struct level *map = drawn(reach, step.level);
    bool stands = has_mark(reach, step.level, step.at, STOOD);

    if (stands)
        touch(reach, step.level, step.at);
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct point next = point_step(step.at, direction);

        if (!point_inside(next, map->size)) {
            reach_meet(reach, step.level, level_terrain(map, next));
            continue;
        }
        if (stands)
            touch(reach, step.level, next);
        expose(reach, step.level, next);
    }
}

static void open_cell(struct reach *reach, int level, struct point at)
{
    if (!add_mark(reach, level, at, OPENED))
        return;
    if (has_mark(reach, level, at, TOUCHED))
        stand(reach, level, at);
    else if (has_mark(reach, level, at, EXPOSED))
        push_step(reach, level, at);
}

static bool holds(const struct level *map, const struct thing *thing, struct point at)
{
    struct placements here =
        level_placed(map, thing->kind == THING_ITEM ? PLACEMENT_ITEM : PLACEMENT_MONSTER, at);

    for (int i = 0; i < here.count; i++)
        if (here.all[i].thing == thing)
            return true;
    return level_terrain(map, at) == thing;
}

static void open_everywhere(struct reach *reach, int level, const struct thing *thing)
{
    const struct level *map = drawn(reach, level);
    const struct placements *placed =
        &map->placements[thing->kind == THING_ITEM ? PLACEMENT_ITEM : PLACEMENT_MONSTER];

    for (int i = 0; thing->kind != THING_TERRAIN && i < placed->count; i++)
        if (placed->all[i].thing == thing)
            open_cell(reach, level, placed->all[i].at);
    if (level_count_terrain(map, thing) == 0)
        return;
    for (struct point at = {0, 0}; at.y < map->size.height; at.y++)
        for (at.x = 0; at.x < map->size.width; at.x++)
            if (level_terrain(map, at) == thing)
                open_cell(reach, level, at);
}

void reach_open(struct reach *reach, int level, const struct thing *thing,
                const struct thing *marker)
{
    const struct level *map = drawn(reach, level);
    struct fact opened = {REACH_OPENED, level, (intptr_t)thing, (intptr_t)marker};

    if (map == NULL || !fact_set_add(&reach->facts, opened))
        return;
    if (marker == NULL) {
        open_everywhere(reach, level, thing);
        return;
    }
    for (const struct placement *cell = NULL;
         (cell = level_next_marker(map, marker, cell)) != NULL;)
        if (holds(map, thing, cell->at))
            open_cell(reach, level, cell->at);
}

void reach_land(struct reach *reach, int level, const struct thing *marker)
{
    const struct level *map = drawn(reach, level);

    if (map == NULL || !fact_set_add(&reach->facts, reach_fact(REACH_LANDED, level, marker)))
        return;
    for (const struct placement *cell = NULL;
         (cell = level_next_marker(map, marker, cell)) != NULL;)
        stand(reach, level, cell->at);
}

static void descend(struct reach *reach, const struct consequence *consequence)
{
    reach_arrive(reach, reach->world->levels[consequence->level].next, NULL);
}

static void enter_generated(struct reach *reach, int level)
{
    const struct catalogue *catalogue = &reach->world->catalogue;

    fact_set_add(&reach->facts, reach_stairs(level, TERRAIN_STAIRS_DOWN));
    if (!fact_set_add(&reach->facts, reach_fact(REACH_ALL_ITEMS, WORLD_NO_LEVEL, NULL)))
        return;
    for (int i = 0; i < catalogue->count; i++)
        if (catalogue->things[i]->kind == THING_ITEM)
            reach_meet(reach, level, catalogue->things[i]);
}

static void enter_level(struct reach *reach, int level)
{
    const struct world *world = reach->world;
    const struct level *map = drawn(reach, level);

    if (map != NULL)
        reach->levels[level].marks = xcalloc((size_t)map->size.width, (size_t)map->size.height);
    else
        enter_generated(reach, level);
    /* Play can bring these about anywhere. */
    reach_meet(reach, level, catalogue_terrain(&world->catalogue, TERRAIN_FLOOR));
    reach_meet(reach, level, catalogue_terrain(&world->catalogue, TERRAIN_FIRE));
    reach_meet(reach, level, world->hero);
    if (world->levels[level].next != WORLD_NO_LEVEL)
        fact_set_await(&reach->facts, reach_stairs(level, TERRAIN_STAIRS_DOWN),
                       (struct consequence){.run = descend, .level = level});
}

void reach_arrive(struct reach *reach, int level, const struct thing *marker)
{
    if (fact_set_add(&reach->facts, reach_fact(REACH_LEVEL, level, NULL)))
        enter_level(reach, level);
    if (marker != NULL)
        reach_land(reach, level, marker);
    else if (drawn(reach, level) != NULL)
        stand(reach, level, drawn(reach, level)->start);
}

static void settle(struct reach *reach)
{
    for (struct consequence consequence;;) {
        if (reach->step_count > 0)
            look_around(reach, reach->steps[--reach->step_count]);
        else if (fact_set_next_ready(&reach->facts, &consequence))
            consequence.run(reach, &consequence);
        else
            return;
    }
}

void reach_init(struct reach *reach, const struct world *world)
{
    *reach = (struct reach){.world = world,
                            .levels = xcalloc((size_t)world->level_count, sizeof *reach->levels)};
}

void reach_explore(struct reach *reach)
{
    reach_arrive(reach, reach->world->start, NULL);
    settle(reach);
}

void reach_force(struct reach *reach, int level, struct point at)
{
    open_cell(reach, level, at);
    settle(reach);
}

bool reach_touches(const struct reach *reach, int level, struct point at)
{
    return has_mark(reach, level, at, TOUCHED);
}

bool reach_stops_at(const struct reach *reach, int level, struct point at)
{
    return has_mark(reach, level, at, TOUCHED) && !has_mark(reach, level, at, STOOD);
}

void reach_free(struct reach *reach)
{
    for (int i = 0; i < reach->world->level_count; i++)
        free(reach->levels[i].marks);
    free(reach->levels);
    free(reach->steps);
    fact_set_free(&reach->facts);
}

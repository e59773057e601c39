#include "ui/play/targets.h"

#include "draw/layout.h"
#include "pilot/scan.h"

enum interest { INTEREST_NONE, INTEREST_MONSTER, INTEREST_ITEM, INTEREST_LANDMARK };

static bool is_landmark(const struct thing *terrain)
{
    enum terrain_kind like = terrain->terrain.like;

    return like == TERRAIN_STAIRS_UP || like == TERRAIN_STAIRS_DOWN || like == TERRAIN_TELEPORTER ||
           like == TERRAIN_CLOSED_DOOR || like == TERRAIN_LOCKED_DOOR || like == TERRAIN_GATE ||
           like == TERRAIN_TRAP || scan_is_fixture(terrain);
}

static enum interest interest_of(const struct known_cell *cell, enum targets targets)
{
    enum terrain_kind like = cell->terrain != NULL ? cell->terrain->terrain.like : TERRAIN_VOID;

    switch (targets) {
    case TARGETS_STAIRS_UP:
        return like == TERRAIN_STAIRS_UP ? INTEREST_LANDMARK : INTEREST_NONE;
    case TARGETS_STAIRS_DOWN:
        return like == TERRAIN_STAIRS_DOWN ? INTEREST_LANDMARK : INTEREST_NONE;
    default:
        if (cell->monster != NULL)
            return INTEREST_MONSTER;
        if (cell->item != NULL)
            return INTEREST_ITEM;
        return cell->terrain != NULL && is_landmark(cell->terrain) ? INTEREST_LANDMARK
                                                                   : INTEREST_NONE;
    }
}

struct target {
    uint64_t order;
    struct point point;
    const struct thing *terrain; /* of a landmark; else NULL */
};

/* The part of the level that is searched, and the targets in it. */
struct search {
    const struct hero *hero;
    struct point corner;
    struct target *targets;
    size_t count;
    bool covered[SCREEN_HEIGHT_MAX][SCREEN_WIDTH_MAX]; /* by a patch that has its target */
    struct point unvisited[SCREEN_HEIGHT_MAX * SCREEN_WIDTH_MAX];
};

static uint64_t order_of(const struct hero *hero, bool in_reach, enum interest interest,
                         struct point point)
{
    enum { FIELD_BITS = 16 };
    const int fields[] = {(int)interest + (in_reach ? 0 : INTEREST_LANDMARK),
                          point_distance(hero->actor.position, point), point.y, point.x};
    uint64_t order = 0;

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        order = order << FIELD_BITS | (uint16_t)fields[i];
    return order;
}

static int compare_targets(const void *one, const void *other)
{
    uint64_t a = ((const struct target *)one)->order, b = ((const struct target *)other)->order;
    return (a > b) - (a < b);
}

static void list_targets(struct search *search, enum targets targets, struct pathfinder *pathfinder)
{
    const struct hero *hero = search->hero;
    struct known_cell cells[SCREEN_WIDTH_MAX];
    struct pilot_route route;

    if (pathfinder != NULL) {
        pathfind_begin(pathfinder, hero);
        pathfind_search(pathfinder, (struct pathfind_query){0}, &route);
    }
    for (int y = search->corner.y; y < search->corner.y + SCREEN_HEIGHT_MAX; y++) {
        int count =
            knowledge_row(hero, (struct point){search->corner.x, y}, SCREEN_WIDTH_MAX, cells);
        knowledge_add_residents(hero, y, cells, count);
        for (int i = 0; i < count; i++) {
            struct point point = {cells[i].x, y};
            enum interest interest = interest_of(&cells[i], targets);
            if (interest == INTEREST_NONE || point_equal(point, hero->actor.position))
                continue;
            bool in_reach = pathfinder == NULL || pathfind_came_to(pathfinder, point);
            *APPEND(search->targets, search->count) =
                (struct target){order_of(hero, in_reach, interest, point), point,
                                interest == INTEREST_LANDMARK ? cells[i].terrain : NULL};
        }
    }
    if (search->count > 0)
        qsort(search->targets, search->count, sizeof *search->targets, compare_targets);
}

/* Covers a cell of that terrain; false if it is of another, or covered already. */
static bool cover(struct search *search, struct point point, const struct thing *terrain)
{
    struct point at = point_subtract(point, search->corner);

    if (!point_inside(at, (struct size){SCREEN_WIDTH_MAX, SCREEN_HEIGHT_MAX}) ||
        search->covered[at.y][at.x] || knowledge_terrain(search->hero, point) != terrain)
        return false;
    search->covered[at.y][at.x] = true;
    return true;
}

/* Covers the whole patch that a landmark lies in; false if that was done before. */
static bool cover_patch(struct search *search, struct target target)
{
    size_t count = 0;

    if (!cover(search, target.point, target.terrain))
        return false;
    search->unvisited[count++] = target.point;
    while (count > 0) {
        struct point point = search->unvisited[--count];
        for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
            if (cover(search, point_step(point, direction), target.terrain))
                search->unvisited[count++] = point_step(point, direction);
    }
    return true;
}

struct point targets_next(const struct hero *hero, enum targets targets, struct point from,
                          bool forward, struct pathfinder *pathfinder)
{
    struct search *search = xcalloc(1, sizeof *search);
    size_t count = 0, present = SIZE_MAX;

    search->hero = hero;
    search->corner = point_subtract(hero->actor.position,
                                    (struct point){SCREEN_WIDTH_MAX / 2, SCREEN_HEIGHT_MAX / 2});
    list_targets(search, targets, pathfinder);
    for (size_t i = 0; i < search->count; i++) {
        struct target target = search->targets[i];
        if (target.terrain != NULL && !cover_patch(search, target))
            continue;
        if (point_equal(target.point, from))
            present = count;
        search->targets[count++] = target;
    }
    if (present != SIZE_MAX)
        from = search->targets[(present + (forward ? 1 : count - 1)) % count].point;
    else if (count > 0)
        from = search->targets[forward ? 0 : count - 1].point;
    free(search->targets);
    free(search);
    return from;
}

/* Run: straight across a room or round the bends of a corridor, until there is a choice to make. */
#include "game/describe.h"
#include "pilot/task.h"

enum { QUARTER_TURN = DIRECTION_COUNT / 4 };

static enum direction turned(enum direction direction, int eighths)
{
    return (enum direction)(((int)direction + DIRECTION_COUNT + eighths) % DIRECTION_COUNT);
}

static bool is_open(const struct hero *hero, struct point point)
{
    return pathfind_footing(hero, point) > FOOTING_SOLID;
}

/* A corridor is one cell wide: the cell is in no open square of two by two. */
static bool is_corridor(const struct hero *hero, struct point point)
{
    for (enum direction side = DIRECTION_NORTH; side < DIRECTION_COUNT; side += QUARTER_TURN)
        if (is_open(hero, point_step(point, side)) &&
            is_open(hero, point_step(point, turned(side, 1))) &&
            is_open(hero, point_step(point, turned(side, QUARTER_TURN))))
            return false;
    return true;
}

/* A diagonal is a way of its own only where no straight step leads round the same corner. */
static bool leads_on(const struct hero *hero, enum direction direction, struct point came_from)
{
    struct point here = hero->actor.position, next = point_step(here, direction);

    if (!is_open(hero, next) || abs(next.x - came_from.x) + abs(next.y - came_from.y) <= 1)
        return false;
    return direction % 2 == 0 || (!is_open(hero, point_step(here, turned(direction, -1))) &&
                                  !is_open(hero, point_step(here, turned(direction, 1))));
}

static bool step_on(struct task *task, enum direction direction)
{
    struct point next = point_step(task->hero->actor.position, direction);
    enum footing footing = pathfind_footing(task->hero, next);

    if (footing == FOOTING_DOOR || footing == FOOTING_SPECIAL)
        return task_stop(task, "You come to %s.",
                         phrase_the(knowledge_terrain(task->hero, next)->name).text);
    task->pilot->order.direction = direction;
    return task_step(task, direction);
}

static bool follow_corridor(struct task *task)
{
    enum direction onward = DIRECTION_NORTH;
    int ways = 0;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (leads_on(task->hero, direction, task->pilot->position)) {
            onward = direction;
            ways++;
        }
    }
    if (ways != 1)
        return task_stop(task, ways == 0 ? "The way ends." : "The way forks.");
    return step_on(task, onward);
}

static bool is_opening(const struct hero *hero, struct point point)
{
    return is_open(hero, point) &&
           (thing_is_door(knowledge_terrain(hero, point)) || is_corridor(hero, point));
}

static bool cross_room(struct task *task)
{
    const struct hero *hero = task->hero;
    struct point here = hero->actor.position;
    enum direction heading = task->pilot->order.direction;

    if (task->pilot->steps > 1 && is_corridor(hero, task->pilot->position))
        return task_stop(task, "The way opens out.");
    if (is_opening(hero, point_step(here, turned(heading, -QUARTER_TURN))) ||
        is_opening(hero, point_step(here, turned(heading, QUARTER_TURN))))
        return task_stop(task, "There is an opening beside you.");
    if (pathfind_footing(hero, point_step(here, heading)) == FOOTING_SOLID)
        return false;
    return step_on(task, heading);
}

bool run_next(struct task *task)
{
    const struct hero *hero = task->hero;
    struct point here = hero->actor.position;

    if (task->pilot->steps == 0)
        return task_step(task, task->pilot->order.direction);
    if (task->pilot->command.kind == COMMAND_OPEN || knowledge_cell(hero, here).item)
        return false; /* the rules have said so */
    if (pathfind_is_like(hero, here, TERRAIN_STAIRS_DOWN) ||
        pathfind_is_like(hero, here, TERRAIN_STAIRS_UP))
        return task_stop(task, "You are on the stairs.");
    return is_corridor(hero, here) ? follow_corridor(task) : cross_room(task);
}

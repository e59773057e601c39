/* Run: straight across a room or round the bends of a corridor, until there is a choice to make. */
#include "game/describe.h"
#include "pilot/task.h"

enum { QUARTER_TURN = DIRECTION_COUNT / 4 };

static enum direction turned(enum direction direction, int eighths)
{
    return (enum direction)(((int)direction + DIRECTION_COUNT + eighths) % DIRECTION_COUNT);
}

static bool is_open(const struct game *game, struct point point)
{
    return way_footing(game, point) > FOOTING_SOLID;
}

/* A corridor is one cell wide: the cell is in no open square of two by two. */
static bool is_corridor(const struct game *game, struct point point)
{
    for (enum direction side = DIRECTION_NORTH; side < DIRECTION_COUNT; side += QUARTER_TURN)
        if (is_open(game, point_step(point, side)) &&
            is_open(game, point_step(point, turned(side, 1))) &&
            is_open(game, point_step(point, turned(side, QUARTER_TURN))))
            return false;
    return true;
}

/* A diagonal is a way of its own only where no straight step leads round the same corner. */
static bool leads_on(const struct game *game, enum direction direction, struct point came_from)
{
    struct point here = game->hero.position, next = point_step(here, direction);

    if (!is_open(game, next) || abs(next.x - came_from.x) + abs(next.y - came_from.y) <= 1)
        return false;
    return direction % 2 == 0 || (!is_open(game, point_step(here, turned(direction, -1))) &&
                                  !is_open(game, point_step(here, turned(direction, 1))));
}

static bool step_on(struct task *task, enum direction direction)
{
    struct point next = point_step(task->game->hero.position, direction);
    enum footing footing = way_footing(task->game, next);

    if (footing == FOOTING_DOOR || footing == FOOTING_SPECIAL)
        return task_stop(task, "You come to %s.",
                         describe_the(knowledge_terrain(task->game, next)->name).text);
    task->pilot->order.direction = direction;
    return task_step(task, direction);
}

static bool follow_corridor(struct task *task)
{
    enum direction onward = DIRECTION_NORTH;
    int ways = 0;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (leads_on(task->game, direction, task->pilot->position)) {
            onward = direction;
            ways++;
        }
    }
    if (ways != 1)
        return task_stop(task, ways == 0 ? "The way ends." : "The way forks.");
    return step_on(task, onward);
}

static bool is_opening(const struct game *game, struct point point)
{
    return is_open(game, point) &&
           (thing_is_door(knowledge_terrain(game, point)) || is_corridor(game, point));
}

static bool cross_room(struct task *task)
{
    const struct game *game = task->game;
    struct point here = game->hero.position;
    enum direction heading = task->pilot->order.direction;

    if (task->pilot->steps > 1 && is_corridor(game, task->pilot->position))
        return task_stop(task, "The way opens out.");
    if (is_opening(game, point_step(here, turned(heading, -QUARTER_TURN))) ||
        is_opening(game, point_step(here, turned(heading, QUARTER_TURN))))
        return task_stop(task, "There is an opening beside you.");
    if (way_footing(game, point_step(here, heading)) == FOOTING_SOLID)
        return false;
    return step_on(task, heading);
}

bool run_next(struct task *task)
{
    const struct game *game = task->game;
    struct point here = game->hero.position;

    if (task->pilot->steps == 0)
        return task_step(task, task->pilot->order.direction);
    if (task->pilot->command.kind == COMMAND_OPEN || knowledge_cell(game, here).item)
        return false; /* the rules have said so */
    if (way_is_like(game, here, TERRAIN_STAIRS_DOWN) || way_is_like(game, here, TERRAIN_STAIRS_UP))
        return task_stop(task, "You are on the stairs.");
    return is_corridor(game, here) ? follow_corridor(task) : cross_room(task);
}

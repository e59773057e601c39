/* Travel to a chosen cell, or to the nearest known stairs. */
#include "game/describe.h"
#include "pilot/task.h"

static bool stop_for_want_of_a_way(struct task *task, struct way_result result, const char *where)
{
    if (result.gave_up)
        return task_stop(task, "You know of no way %s that is short enough to plan.", where);
    if (result.barrier)
        return task_stop(task, "You know of no way %s on this side of %s.", where,
                         describe_the(result.barrier->name).text);
    return task_stop(task, "You know of no way %s.", where);
}

/* Beside the goal, the journey ends unless the hero can stand there or asked for a teleporter. */
static bool take_last_step(struct task *task, struct point goal)
{
    struct known_cell cell = knowledge_cell(task->game, goal);

    if (cell.terrain->terrain.like == TERRAIN_TELEPORTER && !cell.monster)
        return task_move(task, task_next_direction(task));
    if (cell.monster || way_footing(task->game, goal) < FOOTING_CLEAR)
        return task_stop(
            task, "You are beside %s.",
            describe_the(cell.monster ? cell.monster->kind->name : cell.terrain->name).text);
    return task_follow_route(task);
}

bool travel_next(struct task *task)
{
    struct pilot *pilot = task->pilot;
    struct point here = task->game->hero.position, goal = pilot->order.goal;

    if (point_equal(here, goal))
        return task_stop(task, pilot->steps == 0 ? "You are already there." : "You arrive.");
    if (!knowledge_terrain(task->game, goal))
        return task_stop(task, "You have not seen that place.");
    if (!task_route_holds(task)) {
        task_begin_route(task);
        way_mark(task->scratch, goal, WAY_GOAL);
        struct way_result result =
            way_find(task->scratch, (struct way_query){.towards = &goal}, &pilot->route);
        if (!result.found)
            return stop_for_want_of_a_way(task, result, "there");
    }
    if (point_equal(point_step(here, task_next_direction(task)), goal))
        return take_last_step(task, goal);
    return task_follow_route(task);
}

static bool leads_down(const struct game *game, struct point point, enum footing footing)
{
    (void)footing;
    return way_is_like(game, point, TERRAIN_STAIRS_DOWN);
}

static bool leads_up(const struct game *game, struct point point, enum footing footing)
{
    (void)footing;
    return way_is_like(game, point, TERRAIN_STAIRS_UP);
}

bool travel_to_stairs(struct task *task)
{
    bool down = task->pilot->order.task == PILOT_STAIRS_DOWN;
    struct way_query query = {.is_goal = down ? leads_down : leads_up};

    if (query.is_goal(task->game, task->game->hero.position, FOOTING_CLEAR))
        return task_stop(task, "You are on the stairs.");
    if (!task_route_holds(task)) {
        task_begin_route(task);
        struct way_result result = way_find(task->scratch, query, &task->pilot->route);
        if (!result.found)
            return stop_for_want_of_a_way(task, result, down ? "down" : "up");
    }
    return task_follow_route(task);
}

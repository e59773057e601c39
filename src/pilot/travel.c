/* Travel to a chosen cell, or to the nearest known stairs. */
#include "game/describe.h"
#include "pilot/task.h"

/* Beside the goal, the journey ends unless the hero can stand there or asked for a teleporter. */
static bool take_last_step(struct task *task, struct point goal)
{
    struct known_cell cell = knowledge_cell(task->hero, goal);

    if (cell.terrain->terrain.like == TERRAIN_TELEPORTER && cell.monster == NULL)
        return task_move(task, task_next_direction(task));
    if (cell.monster != NULL || pathfind_footing(task->hero, goal) < FOOTING_CLEAR)
        return task_stop(
            task, "You are beside %s.",
            phrase_the(cell.monster != NULL ? cell.monster->kind->name : cell.terrain->name).text);
    return task_follow_route(task);
}

bool travel_next(struct task *task)
{
    struct pilot *pilot = task->pilot;
    struct point here = task->hero->actor.position, goal = pilot->order.goal;

    if (point_equal(here, goal))
        return task_stop(task, pilot->steps == 0 ? "You are already there." : "You arrive.");
    if (!knowledge_terrain(task->hero, goal))
        return task_stop(task, "You have not seen that place.");
    if (!task_route_holds(task)) {
        task_begin_route(task);
        pathfind_mark(task->scratch, goal, PATHFIND_GOAL);
        struct pathfind_result result = pathfind_search(
            task->scratch, (struct pathfind_query){.towards = &goal}, &pilot->route);
        if (!result.found)
            return task_stop_without_way(task, result, "there");
    }
    if (point_equal(point_step(here, task_next_direction(task)), goal))
        return take_last_step(task, goal);
    return task_follow_route(task);
}

static bool leads_down(const struct hero *hero, struct point point, enum footing footing)
{
    (void)footing;
    return pathfind_is_like(hero, point, TERRAIN_STAIRS_DOWN);
}

static bool leads_up(const struct hero *hero, struct point point, enum footing footing)
{
    (void)footing;
    return pathfind_is_like(hero, point, TERRAIN_STAIRS_UP);
}

bool travel_to_stairs(struct task *task)
{
    bool down = task->pilot->order.task == PILOT_STAIRS_DOWN;
    struct pathfind_query query = {.is_goal = down ? leads_down : leads_up};

    if (query.is_goal(task->hero, task->hero->actor.position, FOOTING_CLEAR))
        return task_stop(task, "You are on the stairs.");
    if (!task_route_holds(task)) {
        task_begin_route(task);
        struct pathfind_result result = pathfind_search(task->scratch, query, &task->pilot->route);
        if (!result.found)
            return task_stop_without_way(task, result, down ? "down" : "up");
    }
    return task_follow_route(task);
}

/*
 * Explore: fetch what is worth taking, and otherwise make for the nearest cell not yet seen. Last
 * of all, look again at the gates, which may have opened out of sight.
 */
#include "game/describe.h"
#include "pilot/loot.h"
#include "pilot/task.h"

enum {
    DETOUR_STEPS = 20, /* an item this near comes before the unknown */
    ITEMS_MARKED_MAX = 256,
    ITEM_DISTANCE_MAX = 128
};

static bool is_unseen(const struct hero *hero, struct point point, enum footing footing)
{
    (void)hero, (void)point;
    return footing == FOOTING_UNKNOWN;
}

static bool can_fetch_from(const struct task *task, struct point point)
{
    enum footing footing = pathfind_footing(task->hero, point);
    return (footing == FOOTING_CLEAR || footing == FOOTING_SPECIAL) &&
           !task_is_setback(task, point) && knowledge_cell(task->hero, point).monster == NULL;
}

/* Begins a search with the items worth taking as goals, and returns how many there are. */
static int mark_items(struct task *task)
{
    const struct hero *hero = task->hero;
    struct known_item found;
    int count = 0;

    task_begin_route(task);
    for (size_t cursor = 0;
         count < ITEMS_MARKED_MAX && knowledge_next_item(hero, &cursor, &found);) {
        if (point_distance(found.position, hero->actor.position) <= ITEM_DISTANCE_MAX &&
            loot_is_worth_taking(hero, &found) && can_fetch_from(task, found.position)) {
            pathfind_mark(task->scratch, found.position, PATHFIND_GOAL);
            count++;
        }
    }
    return count;
}

static struct pathfind_result plan(struct task *task)
{
    struct pilot_route *route = &task->pilot->route;

    if (mark_items(task) > 0) {
        struct pathfind_result detour = pathfind_search(
            task->scratch, (struct pathfind_query){.most_steps = DETOUR_STEPS}, route);
        if (detour.found)
            return detour;
        mark_items(task);
    }
    struct pathfind_result result =
        pathfind_search(task->scratch, (struct pathfind_query){.is_goal = is_unseen}, route);
    if (result.found || result.barrier == NULL)
        return result;
    task_begin_route(task);
    struct pathfind_result to_gate = pathfind_search(
        task->scratch, (struct pathfind_query){.gates_seen = &task->pilot->gates_seen}, route);
    return to_gate.found ? to_gate : result;
}

static bool goal_holds(const struct task *task)
{
    struct point goal = task->pilot->route.goal;
    return pathfind_footing(task->hero, goal) == FOOTING_UNKNOWN ||
           loot_is_worth_taking_at(task->hero, goal) ||
           pathfind_is_unchecked_gate(task->hero, &task->pilot->gates_seen, goal);
}

/* Names what is left that may lead on, for a player who is wondering what to do next. */
static bool finish(struct task *task, struct pathfind_result result)
{
    const struct hero *hero = task->hero;
    struct known_item found;

    if (result.blocker != NULL)
        return task_stop(task, "%s is in the way of what is left to explore.",
                         phrase_the(result.blocker->name).text);
    if (result.gave_up)
        return task_stop(task, "Nothing is left to explore near here.");
    for (size_t cursor = 0; knowledge_next_item(hero, &cursor, &found);) {
        const char *name = knowledge_name(hero, found.item.kind);
        if (found.dropped || !pathfind_came_to(task->scratch, found.position))
            continue;
        if (!knowledge_has_room(hero, found.item.kind))
            return task_stop(task, "Nothing is left to explore. You had no room for %s.",
                             phrase_the(name).text);
        if (loot_belongs_to_story(hero, found.item.kind))
            return task_stop(task, "Nothing is left to explore. You have not taken %s.",
                             phrase_the(name).text);
    }
    if (result.barrier != NULL)
        return task_stop(task, "Nothing is left to explore on this side of %s.",
                         phrase_the(result.barrier->name).text);
    return task_stop(task, "Nothing is left to explore.");
}

bool explore_next(struct task *task)
{
    struct point here = task->hero->actor.position;

    /* The rules have said what was taken, and the player may want to use it. */
    if (task->pilot->steps > 0 && task->pilot->command.kind == COMMAND_TAKE_HERE &&
        task->pilot->took_prize)
        return false;
    if (!task_is_setback(task, here) && loot_is_worth_taking_at(task->hero, here)) {
        task->pilot->took_prize = loot_has_prize_at(task->hero, here);
        return task_do(task, (struct command){.kind = COMMAND_TAKE_HERE});
    }
    if (!task_route_holds(task) || !goal_holds(task)) {
        struct pathfind_result result = plan(task);
        if (!result.found)
            return finish(task, result);
    }
    return task_follow_route(task);
}

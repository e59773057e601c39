/* Explore: fetch what is worth taking, and otherwise make for the nearest cell not yet seen. */
#include "game/describe.h"
#include "pilot/loot.h"
#include "pilot/task.h"

enum {
    DETOUR_STEPS = 20, /* an item this near comes before the unknown */
    ITEMS_MARKED_MAX = 256,
    ITEM_DISTANCE_MAX = 128
};

static bool is_unseen(const struct game *game, struct point point, enum footing footing)
{
    (void)game, (void)point;
    return footing == FOOTING_UNKNOWN;
}

static bool is_gate(const struct game *game, struct point point, enum footing footing)
{
    return footing == FOOTING_BARRED &&
           knowledge_terrain(game, point)->terrain.like == TERRAIN_GATE;
}

static bool is_out_of_sight(const struct game *game, struct point point)
{
    return knowledge_cell(game, point).brightness == BRIGHTNESS_REMEMBERED;
}

static bool can_fetch_from(const struct task *task, struct point point)
{
    enum footing footing = way_footing(task->game, point);
    return (footing == FOOTING_CLEAR || footing == FOOTING_SPECIAL) &&
           !task_is_setback(task, point) && !knowledge_cell(task->game, point).monster;
}

/* Begins a search with the items worth taking as goals, and returns how many there are. */
static int mark_items(struct task *task)
{
    const struct game *game = task->game;
    struct known_item found;
    int count = 0;

    task_begin_route(task);
    for (size_t cursor = 0;
         count < ITEMS_MARKED_MAX && knowledge_next_item(game, &cursor, &found);) {
        if (point_distance(found.position, game->hero.position) <= ITEM_DISTANCE_MAX &&
            loot_is_worth_taking(game, &found) && can_fetch_from(task, found.position)) {
            way_mark(task->scratch, found.position, WAY_GOAL);
            count++;
        }
    }
    return count;
}

static struct way_result plan(struct task *task)
{
    struct pilot_route *route = &task->pilot->route;

    if (mark_items(task) > 0) {
        struct way_result detour =
            way_find(task->scratch, (struct way_query){.most_steps = DETOUR_STEPS}, route);
        if (detour.found)
            return detour;
        mark_items(task);
    }
    return way_find(task->scratch, (struct way_query){.is_goal = is_unseen}, route);
}

static bool story_has_spoken_since(const struct messages *messages, uint32_t serial)
{
    for (int age = 0; age < messages->count; age++) {
        struct message message = messages_get(messages, age);
        if (message.tone == TONE_STORY)
            return message.serial > serial;
    }
    return false;
}

/* The nearest gate is worth another look each time a story may have raised it. */
static bool plan_look_at_gate(struct task *task)
{
    struct pilot *pilot = task->pilot;

    if (!story_has_spoken_since(&task->game->messages, pilot->gate_seen))
        return false;
    task_begin_route(task);
    if (way_find(task->scratch, (struct way_query){.is_goal = is_gate}, &pilot->route).found &&
        is_out_of_sight(task->game, pilot->route.goal))
        return true;
    pilot->gate_seen = task->game->messages.total;
    return false;
}

static bool goal_holds(const struct task *task)
{
    const struct game *game = task->game;
    struct point goal = task->pilot->route.goal;
    enum footing footing = way_footing(game, goal);

    if (is_gate(game, goal, footing))
        return is_out_of_sight(game, goal);
    return footing == FOOTING_UNKNOWN || loot_is_worth_taking_at(game, goal);
}

/* Names what is left that may lead on, for a player who is wondering what to do next. */
static bool finish(struct task *task, struct way_result result)
{
    const struct game *game = task->game;
    struct known_item found;

    if (result.gave_up)
        return task_stop(task, "Nothing is left to explore near here.");
    for (size_t cursor = 0; knowledge_next_item(game, &cursor, &found);) {
        const char *name = knowledge_name(game, found.item.kind);
        if (found.dropped)
            continue;
        if (!knowledge_has_room(game, found.item.kind))
            return task_stop(task, "Nothing is left to explore. You had no room for %s.",
                             describe_the(name).text);
        if (loot_belongs_to_story(game, found.item.kind))
            return task_stop(task, "Nothing is left to explore. You have not taken %s.",
                             describe_the(name).text);
    }
    if (result.barrier)
        return task_stop(task, "Nothing is left to explore on this side of %s.",
                         describe_the(result.barrier->name).text);
    return task_stop(task, "Nothing is left to explore.");
}

bool explore_next(struct task *task)
{
    struct point here = task->game->hero.position;

    /* The rules have said what was taken, and the player may want to use it. */
    if (task->pilot->steps > 0 && task->pilot->command.kind == COMMAND_TAKE_HERE)
        return false;
    if (!task_is_setback(task, here) && loot_is_worth_taking_at(task->game, here))
        return task_do(task, (struct command){.kind = COMMAND_TAKE_HERE});
    if (!task_route_holds(task) || !goal_holds(task)) {
        struct way_result result = plan(task);
        if (!result.found && !(result.barrier && plan_look_at_gate(task)))
            return finish(task, result);
    }
    return task_follow_route(task);
}

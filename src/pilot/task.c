#include "pilot/task.h"

#include "base/text.h"
#include "game/describe.h"

#include <stdarg.h>
#include <stdio.h>

bool task_stop(struct task *task, const char *format, ...)
{
    char sentence[2 * MESSAGE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    if (sentence[0] >= 'a' && sentence[0] <= 'z')
        sentence[0] += 'A' - 'a';
    text_copy(task->reason->text, sizeof task->reason->text, sentence);
    return false;
}

bool task_stop_without_way(struct task *task, struct pathfind_result result, const char *where)
{
    if (result.blocker != NULL)
        return task_stop(task, "%s is in the way %s.", phrase_the(result.blocker->name).text,
                         where);
    if (result.gave_up)
        return task_stop(task, "You know of no way %s that is short enough to plan.", where);
    if (result.barrier != NULL)
        return task_stop(task, "You know of no way %s on this side of %s.", where,
                         phrase_the(result.barrier->name).text);
    return task_stop(task, "You know of no way %s.", where);
}

bool task_do(struct task *task, struct command command)
{
    task->pilot->command = command;
    task->pilot->expected = task->hero->actor.position;
    return true;
}

bool task_move(struct task *task, enum direction direction)
{
    task->pilot->command = (struct command){.kind = COMMAND_MOVE, .direction = direction};
    task->pilot->expected = point_step(task->hero->actor.position, direction);
    return true;
}

bool task_step(struct task *task, enum direction direction)
{
    struct point target = point_step(task->hero->actor.position, direction);
    struct known_cell cell = knowledge_cell(task->hero, target);
    enum footing footing = pathfind_footing(task->hero, target);

    if (footing == FOOTING_UNKNOWN)
        return task_stop(task, "You cannot see the way.");
    if (cell.monster != NULL && !cell.monster->mind.ally)
        return task_stop(task, "%s is in the way.", phrase_the(cell.monster->kind->name).text);
    if (cell.terrain == NULL || cell.terrain->terrain.like == TERRAIN_VOID)
        return task_stop(task, "There is no way on.");
    if (footing == FOOTING_DOOR)
        return task_do(task, (struct command){.kind = COMMAND_OPEN, .direction = direction});
    if (footing != FOOTING_CLEAR && footing != FOOTING_SPECIAL)
        return task_stop(task, "%s is in the way.", phrase_the(cell.terrain->name).text);
    return task_move(task, direction);
}

void task_begin_route(struct task *task)
{
    pathfind_begin(task->scratch, task->hero);
    for (int i = 0; i < task->pilot->setback_count; i++)
        pathfind_mark(task->scratch, task->pilot->setbacks[i], PATHFIND_AVOID);
}

bool task_is_setback(const struct task *task, struct point point)
{
    for (int i = 0; i < task->pilot->setback_count; i++)
        if (point_equal(task->pilot->setbacks[i], point))
            return true;
    return false;
}

enum direction task_next_direction(const struct task *task)
{
    return task->pilot->route.directions[task->pilot->route.taken];
}

bool task_route_holds(const struct task *task)
{
    const struct pilot_route *route = &task->pilot->route;
    if (route->taken >= route->length)
        return false;

    struct point next = point_step(task->hero->actor.position, task_next_direction(task));
    enum footing footing = pathfind_footing(task->hero, next);
    return footing >= FOOTING_CLEAR && footing != FOOTING_HAZARD &&
           knowledge_cell(task->hero, next).monster == NULL;
}

bool task_follow_route(struct task *task)
{
    struct pilot *pilot = task->pilot;
    struct point next = point_step(task->hero->actor.position, task_next_direction(task));
    struct known_cell cell = knowledge_cell(task->hero, next);

    if (pathfind_footing(task->hero, next) == FOOTING_HAZARD && cell.monster == NULL)
        return task_stop(task, "%s is in the way, and you know of no way round.%s%s",
                         phrase_the(cell.terrain->name).text,
                         cell.terrain->description[0] != '\0' ? " " : "",
                         cell.terrain->description);
    if (!task_step(task, task_next_direction(task)))
        return false;
    pilot->route.taken += pilot->command.kind == COMMAND_MOVE;
    return true;
}

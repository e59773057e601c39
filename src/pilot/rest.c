/* Rest: wait until wounds have closed and ailments have worn off. */
#include "game/describe.h"
#include "pilot/task.h"

static bool has_ailment(const struct actor *hero)
{
    for (enum effect_kind effect = 0; effect < LASTING_EFFECT_COUNT; effect++)
        if (hero->effects[effect] > 0 && describe_is_harmful(effect))
            return true;
    return false;
}

bool rest_next(struct task *task)
{
    const struct hero *hero = task->hero;
    struct stat_value health = hero->actor.stats[STAT_HEALTH];

    if (pathfind_is_like(hero, hero->actor.position, TERRAIN_FIRE))
        return task_stop(task, "You cannot rest in a fire.");
    if (!has_ailment(&hero->actor)) {
        if (health.current >= health.maximum)
            return task_stop(task,
                             task->pilot->steps == 0 ? "You need no rest." : "You are rested.");
        if (!knowledge_can_mend(hero))
            return task_stop(task, "Wounds mend only in light.");
    }
    return task_do(task, (struct command){.kind = COMMAND_WAIT});
}

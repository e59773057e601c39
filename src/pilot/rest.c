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
    const struct game *game = task->game;
    struct stat_value health = game->hero.stats[STAT_HEALTH];

    if (way_is_like(game, game->hero.position, TERRAIN_FIRE))
        return task_stop(task, "You cannot rest in a fire.");
    if (!has_ailment(&game->hero)) {
        if (health.current >= health.maximum)
            return task_stop(task,
                             task->pilot->steps == 0 ? "You need no rest." : "You are rested.");
        if (!game_can_mend(game))
            return task_stop(task, "Wounds mend only in light.");
    }
    return task_do(task, (struct command){.kind = COMMAND_WAIT});
}

/* Fight the nearest: one blow, or one step towards an enemy. */
#include "game/describe.h"
#include "pilot/scan.h"

enum { PURSUIT_STEPS = 40 };

/* Of those within reach, the one that will fall soonest; NULL if none is. */
static const struct actor *pick_adjacent(const struct hero *hero, const struct actor **enemies,
                                         int count)
{
    const struct actor *best = NULL;
    int fewest_hits = 0;

    for (int i = 0; i < count; i++) {
        int hits = odds_of_blow(hero, &hero->actor, enemies[i]).hits_to_kill;
        if (point_distance(hero->actor.position, enemies[i]->position) == 1 &&
            (fewest_hits == 0 || (hits > 0 && hits < fewest_hits))) {
            best = enemies[i];
            fewest_hits = hits;
        }
    }
    return best;
}

static bool strike(struct task *task, const struct actor *enemy)
{
    enum direction direction = DIRECTION_NORTH;

    if (odds_of_blow(task->hero, &task->hero->actor, enemy).hits_to_kill == 0)
        return task_stop(task, "Your blows cannot harm %s.", phrase_the(enemy->kind->name).text);
    while (!point_equal(point_step(task->hero->actor.position, direction), enemy->position))
        direction++;
    return task_do(task, (struct command){.kind = COMMAND_MOVE, .direction = direction});
}

/* A lit level shows monsters that are behind walls too. */
static bool explain_no_enemy(struct task *task)
{
    const struct actor *shown[SCAN_MONSTERS];
    int count = knowledge_monsters(task->hero, shown, SCAN_MONSTERS);

    for (int i = 0; i < count; i++)
        if (!shown[i]->kind->monster.peaceful)
            return task_stop(task, "No enemy is in a clear line from here.");
    return task_stop(task, "No enemy is in sight.");
}

bool fight_next(struct task *task)
{
    const struct actor *enemies[SCAN_MONSTERS];
    int count = scan_enemies(task->hero, enemies);
    /* An enemy that glows is seen across ground that is not. */
    struct pathfind_query query = {.most_steps = PURSUIT_STEPS, .through_unknown = true};

    if (count == 0)
        return explain_no_enemy(task);
    const struct actor *adjacent = pick_adjacent(task->hero, enemies, count);
    if (adjacent != NULL)
        return strike(task, adjacent);

    task_begin_route(task);
    for (int i = 0; i < count; i++)
        pathfind_mark(task->scratch, enemies[i]->position, PATHFIND_GOAL);
    if (!pathfind_search(task->scratch, query, &task->pilot->route).found)
        return task_stop(task, "You cannot get at %s.", phrase_the(enemies[0]->kind->name).text);
    return task_follow_route(task);
}

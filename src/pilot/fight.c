/* Fight the nearest: one blow, or one step towards an enemy. */
#include "game/describe.h"
#include "pilot/scan.h"

#include <stdio.h>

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
        return task_stop(task, "Your blows cannot harm %s%s.", phrase_the(enemy->kind->name).text,
                         odds_is_shielded(task->hero, enemy) ? describe_weakness(enemy->kind) : "");
    while (!point_equal(point_step(task->hero->actor.position, direction), enemy->position))
        direction++;
    return task_do(task, (struct command){.kind = COMMAND_MOVE, .direction = direction});
}

/* Those in a line of sight; failing that, any that a lit level or a sense shows. */
static int list_enemies(const struct hero *hero, const struct actor *enemies[SCAN_MONSTERS])
{
    int count = scan_enemies(hero, enemies);
    int shown = count > 0 ? 0 : knowledge_monsters(hero, enemies, SCAN_MONSTERS);

    for (int i = 0; i < shown; i++)
        if (actor_is_foe(enemies[i]))
            enemies[count++] = enemies[i];
    return count;
}

bool fight_next(struct task *task)
{
    const struct actor *enemies[SCAN_MONSTERS];
    int count = list_enemies(task->hero, enemies);

    if (count == 0)
        return task_stop(task, "No enemy is in sight.");
    const struct actor *adjacent = pick_adjacent(task->hero, enemies, count);
    if (adjacent != NULL)
        return strike(task, adjacent);

    task_begin_route(task);
    for (int i = 0; i < count; i++)
        pathfind_mark(task->scratch, enemies[i]->position, PATHFIND_GOAL);
    /* An enemy that glows is seen across ground that is not. */
    struct pathfind_result result = pathfind_search(
        task->scratch, (struct pathfind_query){.through_unknown = true}, &task->pilot->route);
    if (result.found)
        return task_follow_route(task);

    char where[MESSAGE_SIZE + sizeof "to "];
    snprintf(where, sizeof where, "to %s", phrase_the(enemies[0]->kind->name).text);
    return task_stop_without_way(task, result, where);
}

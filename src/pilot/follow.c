/* Follow a friend, wherever that friend goes, until a key or a danger says otherwise. */
#include "game/party.h"
#include "pilot/task.h"

/* One step back from beside, which leaves the friend room to turn round. */
enum { FOLLOW_DISTANCE = 2 };

bool follow_has_caught_up(const struct pilot *pilot, const struct hero *hero)
{
    const struct hero *friend = hero->game->heroes[pilot->order.seat];

    return party_is_standing(friend) && hero->round.fight == 0 && friend->round.fight == 0 &&
           point_distance(friend->actor.position, hero->actor.position) <= FOLLOW_DISTANCE &&
           knowledge_in_line_of_sight(hero, friend->actor.position);
}

bool follow_next(struct task *task)
{
    const struct hero *hero = task->hero;
    const struct hero *friend = hero->game->heroes[task->pilot->order.seat];
    struct point goal = friend->actor.position;

    if (friend->away)
        return task_stop(task, "%s has gone.", friend->seat.name);
    if (point_distance(goal, hero->actor.position) <= 1)
        return task_stop(task, "You are beside %s%s.", friend->seat.name,
                         friend->actor.dead         ? "'s lantern"
                         : friend->round.fight != 0 ? ", who is fighting"
                                                    : "");
    task_begin_route(task);
    pathfind_mark(task->scratch, goal, PATHFIND_GOAL);
    struct pathfind_result result = pathfind_search(
        task->scratch, (struct pathfind_query){.towards = &goal}, &task->pilot->route);
    return result.found ? task_follow_route(task) : task_stop_without_way(task, result, "there");
}

/* What the parts of the pilot share. Each task is one function that picks a command or stops. */
#pragma once

#include "base/memory.h"
#include "pilot/state.h"

/* One call of pilot_next. */
struct task {
    struct pilot *pilot;
    const struct hero *hero;
    struct pathfinder *scratch;
    struct pilot_reason *reason;
};

/* These set pilot->command and return true, or return false with the reason, if any, given. */
bool run_next(struct task *task);
bool explore_next(struct task *task);
bool travel_next(struct task *task);
bool travel_to_stairs(struct task *task);
bool fight_next(struct task *task);
bool rest_next(struct task *task);
bool follow_next(struct task *task);

/* Whether a follower is near enough, and has nothing to do until the friend moves. */
bool follow_has_caught_up(const struct pilot *pilot, const struct hero *hero);

/* Gives the reason, with a capital first letter, and returns false. */
bool task_stop(struct task *task, const char *format, ...) PRINTF_LIKE(2, 3);

/* Says why a search found no way `where`, such as "down", and returns false. */
bool task_stop_without_way(struct task *task, struct pathfind_result result, const char *where);

/* Picks a command that leaves the hero where they are, and returns true. */
bool task_do(struct task *task, struct command command);

/* Picks a step, whatever is there, and returns true. */
bool task_move(struct task *task, enum direction direction);

/* Picks a step, or the opening of a door that is in its way. Stops at anything else that is. */
bool task_step(struct task *task, enum direction direction);

/* pathfind_begin, keeping clear of where the pilot has been turned back. */
void task_begin_route(struct task *task);

bool task_is_setback(const struct task *task, struct point point);

/* Whether the route has a next step, and nothing has come into its way since it was planned. */
bool task_route_holds(const struct task *task);
enum direction task_next_direction(const struct task *task);
bool task_follow_route(struct task *task);

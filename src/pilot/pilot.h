/*
 * Long commands: run, explore, travel, walk to the stairs, fight the nearest and rest.
 *
 * The pilot only picks commands, one at a time and from what the player knows; it never changes a
 * game. Its caller starts a task, then alternates pilot_next with applying the command it gives,
 * for as many steps as it likes in one go, until pilot_next says that the task is over. A task that
 * would be reckless is refused by the first pilot_next, so there is one place to show the reason.
 *
 * A struct pilot is plain data and owns nothing; zeroed, it is idle. Cancel it before applying any
 * command that it did not pick, and before freeing the game it was started on.
 */
#pragma once

#include "pilot/state.h"

void pilot_start(struct pilot *pilot, struct pilot_order order);
void pilot_cancel(struct pilot *pilot);
bool pilot_is_active(const struct pilot *pilot);

/* Whether it is active, and not merely waiting for the friend that it follows to move on. */
bool pilot_has_work(const struct pilot *pilot, const struct hero *hero);

/*
 * Gives the next command and returns true, or gives the reason, goes idle and returns false.
 * The work of one call is bounded whatever the size of the level, and allocates nothing.
 */
bool pilot_next(struct pilot *pilot, const struct hero *hero, struct pathfinder *scratch,
                struct command *command, struct pilot_reason *reason);

/* What the pilot notices on the way: dangers, and things that the player has not seen before. */
#pragma once

#include "pilot/task.h"

enum { LOOKOUT_MONSTERS = 16 };

/* The monsters in a line of sight that are not peaceful, nearest first. Returns how many. */
int lookout_enemies(const struct game *game, const struct actor *enemies[LOOKOUT_MONSTERS]);

/* The nearest enemy that is awake and can get at the hero, or NULL. */
const struct actor *lookout_threat(const struct game *game, struct pilot_scratch *scratch);

/* A spring, a lever or a sign, as opposed to scenery: looking at it says that it does something. */
bool lookout_is_fixture(const struct thing *terrain);

/* Looks around. False, with the reason, if something has appeared since the task's last step. */
bool lookout_sees_nothing_new(struct task *task);

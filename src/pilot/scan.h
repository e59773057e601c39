/* Looks around on the way, for dangers and for things that the player has not seen before. */
#pragma once

#include "pilot/task.h"

enum { SCAN_MONSTERS = 16 };

/* The monsters in a line of sight that are not peaceful, nearest first. Returns how many. */
int scan_enemies(const struct hero *hero, const struct actor *enemies[SCAN_MONSTERS]);

/*
 * The nearest enemy that is awake and can get at the hero, or NULL. For a hero who `flees`, a
 * stalker that cannot be hurt is no reason to stop.
 */
const struct actor *scan_threat(const struct hero *hero, struct pathfinder *scratch, bool flees);

/* A spring, a lever or a sign, as opposed to scenery: looking at it says that it does something. */
bool scan_is_fixture(const struct thing *terrain);

/* Looks around. False, with the reason, if something has appeared since the task's last step. */
bool scan_finds_nothing_new(struct task *task);

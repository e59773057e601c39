/* Whether monsters know of a hero: asleep, unaware or hunting, and what moves them between those.
 */
#pragma once

#include "game/game.h"

/* The monster learns where the hero is now, and hunts. */
void awareness_alert(const struct hero *hero, struct actor *monster);

/* Draws to `centre` the monsters within `radius` steps of it: those of `kind`, or with NULL all. */
void awareness_rouse(struct hero *hero, struct point centre, int radius, const struct thing *kind);

/* A monster looks for the hero, who is `distance` steps away. Returns whether it sees them. */
bool awareness_look(struct hero *hero, struct actor *monster, int distance);

/*
 * The hero that a monster attends to: the nearest that it could notice, or else the nearest of all.
 * Of two as near, it keeps its quarry. Some hero must be standing.
 */
NEVER_NULL struct hero *awareness_focus(const struct game *game, const struct actor *monster);

/* The flame has been turned up: every monster that is awake and could notice does so at once. */
void awareness_flare(struct hero *hero);

/* Every hunter loses the trail. */
void awareness_shake_off(struct game *game);

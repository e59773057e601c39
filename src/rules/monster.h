/*
 * How a monster moves; behaviour.h chooses where to. A step can raise a story event. Each function
 * returns false, having done nothing, if the monster cannot move so.
 */
#pragma once

#include "game/game.h"

bool monster_step(struct hero *hero, struct actor *monster, enum direction direction);

/* One step along a route to `goal`. */
bool monster_approach(struct hero *hero, struct actor *monster, struct point goal);

/* The step that leads furthest from the hero. */
bool monster_retreat(struct hero *hero, struct actor *monster);

/*
 * Players come and go, and their heroes follow. A hero without a player waits out any fight, and
 * then steps out of the world until a player is back. A seat keeps its hero whoever sits in it, so
 * leaving and joining makes no item.
 */
#pragma once

#include "game/game.h"

/* Adds a hero with the starting items, who is out of the world until a player comes. */
NEVER_NULL struct hero *attendance_add_hero(struct game *game);

/* The last member to leave for good abandons the game. */
enum command_result attendance_set(struct hero *hero, enum attendance attendance);

/* Steps heroes in and out, passes on keys, and ends a game that nobody can carry on. */
void attendance_settle(struct game *game);

/*
 * Pathfinding for monsters. A search looks only ROUTE_REACH steps around its start, however large
 * the map. One command allows a few searches; past those, monsters take turns, and the rest find
 * no route that turn.
 */
#pragma once

#include "game/game.h"

enum { ROUTE_REACH = 14, ROUTE_STEP_BITS = 3 };

/*
 * Fills in the monster's route with the first steps towards its goal, around other monsters if it
 * can be done. False if no step brings it nearer.
 */
bool route_plan(struct game *game, struct actor *monster);

/* Where the first step of a route that is not empty leads. */
struct point route_next_cell(const struct actor *monster);

/*
 * The nearest door that a monster can walk up to and has not lately visited, else the one
 * visited longest ago.
 */
bool route_find_door(struct game *game, const struct actor *monster, struct point *door);

/* A free cell as far off as the actor could walk within the window; where it stands if none is. */
struct point route_far_cell(struct game *game, const struct actor *actor);

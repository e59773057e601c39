/*
 * Walks a walker's hero to a target by real moves. Unlike the pilot, it knows the whole level,
 * takes teleporters, and stops for nothing: a walkthrough tests the world, not the finding of the
 * way.
 */
#pragma once

#include "author/walker.h"
#include "author/walkthrough.h"

/* The most commands that one step of a walkthrough may take. */
enum { JOURNEY_MAX_COMMANDS = 20000 };

/* Whether that cell of the current level is, or holds, the target. */
bool journey_is_target(const struct game *game, struct step_target target, struct point cell);

/* The target's cell that is nearest to the hero as the crow flies. */
bool journey_find(struct walker *walker, struct step_target target, struct point *cell);

/* Walks until the target is one step away, and gives the direction of that step. */
bool journey_approach(struct walker *walker, struct step_target target, enum direction *last);

/* A wary hero under harm, such as fire or falling dust, moves to a safe cell. True if it did. */
bool journey_step_aside(struct walker *walker);

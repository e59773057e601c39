/*
 * Runs stories: offers an event to the level's story and then the world's, and carries out the
 * first rule that matches. Rules that keep setting each other off, or do too much, are cut short,
 * and game->scratch.runaway says where.
 */
#pragma once

#include "game/game.h"
#include "rules/verdict.h"
#include "world/story.h"

/* `cell` is where the event happens, in the current level. */
enum verdict script_raise(struct hero *hero, enum story_event_kind kind, const struct thing *thing,
                          struct point cell);

enum verdict script_answer(struct hero *hero, const struct panel *panel, bool yes);
void script_choose(struct hero *hero, const struct panel *menu, const struct panel_option *option);

/* Stops the timer, and raises its event. */
enum verdict script_ring(struct hero *hero, int timer, struct point cell);

/* Raises `turn`, and then each timer that has run out. It may change the level. */
void script_end_turn(struct hero *hero);

/* Enters a level at once, and raises `arrive`. Under a rule, it has to be the current level. */
void script_arrive(struct hero *hero, struct destination destination);

/*
 * Raises the event for the markers that a step crosses into, then the terrain, then each kind of
 * item, until a rule stops it.
 */
enum verdict script_raise_step(struct hero *hero, enum story_event_kind kind, struct point from,
                               struct point to);

/* Likewise raises `open`, for the cell's monster first, and for all its markers. */
enum verdict script_raise_open(struct hero *hero, struct point cell);

/*
 * Carries out game->scratch.departure, if there is one: changes the level, raises `arrive`, and
 * lets the rules that a `goto` interrupted run to their ends. Call it only where no caller still
 * points into the old level.
 */
void script_change_level(struct hero *hero);

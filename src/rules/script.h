/*
 * Runs stories: offers an event to the level's story and then the world's, and carries out the
 * first rule that matches. Rules that keep setting each other off are cut short, and
 * game->scratch.runaway says where.
 */
#pragma once

#include "game/game.h"
#include "world/story.h"

/* What the stories made of an event. Ordered, so that the greatest speaks for several events. */
enum verdict {
    VERDICT_SILENT, /* no rule matched */
    VERDICT_RAN,    /* the game goes on to do what it would have done */
    VERDICT_BLOCKED,
    VERDICT_MOVED /* the hero is elsewhere or about to be, or the game is over */
};

/* `cell` is where the event happens, in the current level. */
enum verdict script_raise(struct hero *hero, enum story_event_kind kind, const struct thing *thing,
                          struct point cell);

enum verdict script_answer(struct hero *hero, const struct panel *panel, bool yes);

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

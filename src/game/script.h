/*
 * Runs stories: offers an event to the level's story and then the world's, and carries out the
 * first rule that matches. Rules that keep setting each other off are cut short, and
 * game->runaway says where.
 */
#pragma once

#include "game/game.h"
#include "world/story.h"

/* Ordered, so that the verdict on several events is the greatest. */
enum verdict {
    VERDICT_SILENT, /* no rule matched */
    VERDICT_RAN,    /* the game goes on to do what it would have done */
    VERDICT_BLOCKED,
    VERDICT_MOVED /* the hero is elsewhere, or the game is over */
};

/* `cell` is where the event happens, in the current level. */
enum verdict script_raise(struct game *game, enum story_event_kind kind, const struct thing *thing,
                          struct point cell);

enum verdict script_answer(struct game *game, const struct panel *panel, bool yes);

/*
 * Raises the event for the markers that a step crosses into, then the terrain, then each kind of
 * item, until a rule stops it.
 */
enum verdict script_raise_step(struct game *game, enum story_event_kind kind, struct point from,
                               struct point to);

/* Likewise raises `open`, for the cell's monster first, and for all its markers. */
enum verdict script_raise_open(struct game *game, struct point cell);

/* The result of a command that a rule stopped: being moved takes a turn, being blocked none. */
enum command_result script_stopped(struct game *game, enum verdict verdict);

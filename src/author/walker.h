/*
 * The player of a walkthrough. A walker changes its game by real commands, reads the panels that
 * ask nothing, and keeps all that the hero is told. A function that returns false has said why in
 * `failure`. Start with {.hero = ...} and walker_listen, and end with walker_free.
 */
#pragma once

#include "base/buffer.h"
#include "game/game.h"

struct walker {
    struct hero *hero;
    bool invincible;
    bool wary;                  /* it strikes back on the way, and steps out of danger */
    struct buffer heard;        /* every message and panel, a line each */
    uint32_t messages_read;     /* of the hero's messages.total */
    bool panel_read;            /* the waiting question is in `heard` already */
    int blows;                  /* since the last kill */
    enum command_result result; /* of the last command */
    struct buffer failure;
};

void walker_free(struct walker *walker);

/* Notes what is new, and closes panels until one asks something. */
void walker_listen(struct walker *walker);

/* Fails only if the game is over, or a question waits; `result` tells of a refusal. */
bool walker_try(struct walker *walker, struct command command);

/* As walker_try, and fails if the game refuses the command. */
bool walker_do(struct walker *walker, struct command command);

/* Gives a command that closes the waiting question. Fails if none of that kind waits. */
bool walker_reply(struct walker *walker, struct command command);

/* Always false. */
bool walker_fail(struct walker *walker, const char *format, ...) PRINTF_LIKE(2, 3);

/* To a walker, a death that a checkpoint offers to undo is a death until it says yes. */
static inline enum outcome walker_outcome(const struct game *game)
{
    return game_awaits_retry(game) ? OUTCOME_DIED : game->outcome;
}

static inline const char *walker_ending(const struct game *game)
{
    return game_awaits_retry(game) ? game->checkpoint.ending : game->ending;
}

/*
 * What an account has done, as its record shows it. It is worked out from the games that are kept
 * (see scores_finish_game), so it follows a removed score. store.h says how operations behave.
 */
#pragma once

#include "store/score/attempts.h"

enum { CAREER_GAMES_LISTED = 100 };

/* The account's games in one world, without those of a chosen seed, which may be rehearsed. */
struct career_world {
    struct score best; /* the one with the most points */
    int games, wins;
    int deepest;
    struct streak wins_in_a_row;
    struct streak days_in_a_row; /* zero except in a daily world */
};

struct career {
    const char *name; /* as the account spells it */
    int64_t registered;
    struct career_world *worlds; /* in the order first played */
    size_t world_count;
    const struct score *games; /* the latest first, without ranks */
    size_t game_count;
};

typedef void career_done(void *context, enum store_status status, const struct career *career);

/* STORE_NOT_FOUND if no account has that name, in any letter case, or while it is banned. */
void career_read(struct store *store, const char *name, career_done *done, void *context);

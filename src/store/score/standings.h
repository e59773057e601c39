/*
 * How a board's field stands: all the games that it lists, shown or not. These functions read what
 * the schema's triggers have tallied about it. store.h says how operations behave.
 */
#pragma once

#include "store/finished_game.h"
#include "store/store.h"

struct database;

enum { STANDINGS_BOARDS_LISTED = 100, STANDINGS_KILLERS_LISTED = 3 };

/* Where an account stands on the board of a day or a contest. A guest has only `field`. */
struct standing {
    struct board board;
    int field;
    int rank;   /* from 1; 0 if no game of the account is listed */
    int begun;  /* games that it has begun there */
    int streak; /* days in a row that it has played a daily world */
};

typedef void standings_done(void *context, enum store_status status,
                            const struct standing *standings, size_t count);

/* One standing for each board, in the same order. */
void standings_read(struct store *store, int64_t account, const struct board *boards, size_t count,
                    standings_done *done, void *context);

typedef void standings_boards_done(void *context, enum store_status status,
                                   const struct board *boards, size_t count);

/* A world's boards that have ever listed a game, the newest first, without those of days. */
void standings_list_boards(struct store *store, const char *world, standings_boards_done *done,
                           void *context);

/* How a day's field has fared up to some depth. */
struct daily_progress {
    int field;
    int reached; /* games that came at least so deep */
    struct daily_killer {
        const char *name;
        int games;
    } killers[STANDINGS_KILLERS_LISTED]; /* of the others, the commonest first */
    int killer_count;
};

typedef void standings_progress_done(void *context, enum store_status status,
                                     const struct daily_progress *progress);

void standings_read_progress(struct store *store, const struct board *day, int depth,
                             standings_progress_done *done, void *context);

/* For the steps of other operations. */
int standings_count_field(struct database *database, const struct board *board);

/* Likewise: how many games of banned names a board would list before one with these points and id.
 */
int standings_count_hidden(struct database *database, const struct board *board, int64_t points,
                           int64_t id);

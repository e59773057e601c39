/*
 * The games that accounts have begun where their number matters: in daily worlds and in contests.
 * store.h says how operations behave.
 */
#pragma once

#include "store/finished_game.h"
#include "store/store.h"

struct database;

/* How far back the days that an account has played are kept, and so the longest streak. */
enum { ATTEMPTS_DAYS_KEPT = 3650 };

/* Records that an account has begun a game for a BOARD_DAILY, so that no later one is listed. */
void attempts_begin_daily(struct store *store, int64_t account, const struct board *board);

/* Spends one of an account's tries in a contest, or gives STORE_NOT_FOUND. 0 tries are no limit. */
void attempts_spend_try(struct store *store, int64_t account, const struct board *board, int tries,
                        store_done *done, void *context);

/* Records when a contest closes, or 0 for never, so that its dumps stay secret without its files.
 */
void attempts_note_contest(struct store *store, const struct board *board, int64_t closes);

/* The rest is for the steps of other operations. */

/* Records the end of a daily game. True if it was the account's only one of that day. */
bool attempts_finish_daily(struct database *database, int64_t account, const struct board *board);

/* How many games the account has begun for the board of a day or a contest. */
int attempts_count(struct database *database, int64_t account, const struct board *board);

/* Days in a row on which an account has played a daily world. */
struct streak {
    int current; /* up to the given day, or to the day before if it has not played on that one */
    int longest;
};

struct streak attempts_streak(struct database *database, int64_t account, const char *world,
                              int day);

/* Finished games: scores, character dumps and `xlogfile`; store.h says how requests behave. */
#pragma once

#include "store/store.h"

/* How many of a board are shown, and so kept however old they are. */
enum { BOARD_LENGTH = 100 };

/* The database holds these numbers. */
enum board_kind {
    BOARD_NORMAL,
    BOARD_FIXED_SEED, /* the operator's seed for every game */
    BOARD_DAILY,      /* only an account's first attempt of the day is listed, and no guest's */
    BOARD_UNSCORED    /* never listed, but has its dump and its line in `xlogfile` */
};

struct board {
    const char *world;
    enum board_kind kind;
    int day; /* for BOARD_DAILY, the UTC day from 1970 on which the game began; else 0 */
};

struct score {
    int64_t id; /* this and `rank` are the store's to give */
    int rank;   /* from 1; 0 if the game is not listed */
    struct board board;
    const char *name;
    int64_t points;
    bool won;
    const char *cause; /* "killed by a snake" */
    const char *level; /* the name of the level where it ended */
    int depth;
    int64_t turns;
    int64_t started, ended; /* seconds from 1970 */
};

struct finished_game {
    int64_t account; /* 0 for a guest */
    struct score score;
    int deepest, health, max_health; /* for `xlogfile` */
    const char *dump;
};

/* Records that an account has begun a game for a BOARD_DAILY, so that no later one is listed. */
void scores_begin_attempt(struct store *store, int64_t account, const struct board *board);

typedef void score_done(void *context, enum store_status status, const struct score *score);

/*
 * Deletes the save and adds the score, both or neither; then appends to `xlogfile`. A game that no
 * board shows is forgotten once its name has finished a thousand more.
 */
void scores_finish_game(struct store *store, const struct finished_game *game, score_done *done,
                        void *context);

typedef void scores_done(void *context, enum store_status status, const struct score *scores,
                         size_t count);

/* The best `limit`; of equal scores the earlier is better. */
void scores_list(struct store *store, const struct board *board, int limit, scores_done *done,
                 void *context);

/* `score->rank` is 0 here. */
typedef void dump_done(void *context, enum store_status status, const struct score *score,
                       const char *dump);

void scores_read_dump(struct store *store, int64_t score, dump_done *done, void *context);

/* Of the last game finished under that name, in any letter case. */
void scores_read_latest_dump(struct store *store, const char *name, dump_done *done, void *context);

/* What is kept of a game that has ended: its score, its board, and its character dump. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* These numbers are stored in the database, so never change them. */
enum board_kind {
    BOARD_NORMAL,
    BOARD_FIXED_SEED, /* the operator has set one seed for every game */
    BOARD_DAILY,      /* only an account's first attempt of the day is listed, and no guest's */
    BOARD_UNSCORED    /* never listed, but has its dump and its line in `xlogfile` */
};

/* A table of high scores. */
struct board {
    const char *world;
    enum board_kind kind;
    int day; /* for BOARD_DAILY, the UTC day from 1970 on which the game began; else 0 */
};

struct score {
    int64_t id; /* the store sets this and `rank` */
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
    bool unplayed;                   /* given up before its first turn, and so never listed */
    int64_t next_snapshot; /* saves_next_id as the game ended, which spares later games; or 0 */
    const char *dump;      /* the character dump: a text that sums up the game */
};

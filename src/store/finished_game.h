/* What is kept of a game that has ended: its score, its board, and its character dump. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* These numbers are stored in the database, so never change them. */
enum board_kind {
    BOARD_NORMAL,
    BOARD_FIXED_SEED, /* the operator has set one seed for every game; each seed has a board */
    BOARD_DAILY,      /* only an account's first attempt of the day is listed, and no guest's */
    BOARD_UNSCORED,   /* never listed, but has its dump and its line in `xlogfile` */
    BOARD_CONTEST,    /* lists each account's best try */
    BOARD_KIND_COUNT
};

/* As `xlogfile` and the names of boards have them. */
extern const char *const board_kind_words[BOARD_KIND_COUNT];

/* A table of high scores. */
struct board {
    const char *world;
    enum board_kind kind;
    /*
     * Which board of that kind, in the column `day`. For BOARD_DAILY it is the UTC day from 1970 on
     * which the game began. For a fixed seed or a contest it is store_seed_edition, though all
     * fixed seeds shared 0 under schema 1. Otherwise it is 0.
     */
    int edition;
};

bool board_equal(const struct board *a, const struct board *b);

struct score {
    int64_t id; /* the store sets this and `rank` */
    int rank;   /* from 1; 0 if the game is not listed */
    struct board board;
    const char
        *name; /* as it is read, a party's is "ann, guest, ?", where ? is banned or deleted */
    int64_t points;
    bool won;
    const char *cause; /* "killed by a snake" */
    const char *level; /* the name of the level where it ended */
    int depth;
    int64_t turns;
    int64_t started, ended; /* seconds from 1970 */
    int retries;            /* from a story's checkpoint */
    int field;  /* games on its board; this and `streak` are only set by scores_finish_game */
    int streak; /* days in a row that the account has played this daily world */
    int64_t best_before; /* the account's most points in the world before this game, or 0 */
    int64_t closes;      /* set with a dump: when its contest was last known to close, or 0 */
};

enum { FINISHED_MEMBERS_MAX = 4, FINISHED_NAME_SIZE = 17 };

struct finished_member {
    int64_t account; /* 0 for a guest */
    char name[FINISHED_NAME_SIZE];
};

struct finished_game {
    int64_t account; /* 0 for a guest or a party */
    int64_t party;   /* the id of a party, whose save and roster go with the game; else 0 */
    struct finished_member members[FINISHED_MEMBERS_MAX]; /* of a party, whose score has no name */
    int member_count;
    struct score score;
    int deepest, health, max_health; /* for `xlogfile` */
    bool unplayed;                   /* given up before its first turn, and so never listed */
    bool late;             /* it ended after its contest had closed, and so is not listed */
    const char *killer;    /* what ended it, such as "cave rat"; "" for a win */
    const char *seed;      /* for `xlogfile`; "" while it is a secret */
    int64_t next_snapshot; /* saves_next_id as the game ended, which spares later games; or 0 */
    const char *dump;      /* the character dump: a text that sums up the game */
};

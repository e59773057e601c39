/*
 * What a screen asks of the host when the result takes time, and the answer that it gets back.
 * A screen calls player_request; the host later calls player_answer, once for each request.
 */
#pragma once

#include "base/text.h"

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Lengths are in bytes. */
enum {
    ACCOUNT_NAME_MIN = 2,
    ACCOUNT_NAME_MAX = 16,
    TYPED_NAME_MAX = 2 * ACCOUNT_NAME_MAX, /* room for a name that the host will call too long */
    PASSWORD_MAX = 128,
    TYPED_SEED_MAX = 64,
    TYPED_CODE_MAX = 16,
    WATCHER_LINE_MAX = 120,
    WORLD_ID_MAX = NAME_MAX, /* a world's id is the name of its folder */
    FINGERPRINT_MAX = 128,
};

/* An event of host.h that is named here follows the answer, unless the request was refused. */
enum request_kind {
    REQUEST_LIST_WORLDS,
    REQUEST_PLAY,     /* resumes a game, or else starts one; then screen_game_open */
    REQUEST_LOG_IN,   /* then player_logged_in */
    REQUEST_REGISTER, /* then player_logged_in; a guest's game in play becomes the account's */
    REQUEST_CHANGE_PASSWORD,
    REQUEST_LOG_OUT,  /* in a browser; then the connection ends */
    REQUEST_LINK_KEY, /* links the SSH key of this connection to the account */
    REQUEST_REMOVE_KEY,
    REQUEST_LIST_KEYS,
    REQUEST_LIST_SCORES,
    REQUEST_READ_RECORD, /* answered with `scores` */
    REQUEST_READ_DUMP,
    REQUEST_LIST_LIVE_GAMES,
    REQUEST_WATCH,     /* then screen_watch_open */
    REQUEST_SEND_LINE, /* from a watcher to the player */
    REQUEST_TALK,      /* a line for the lobby */
    REQUEST_SAY,       /* a line from a player to the party and the watchers */
    REQUEST_JOIN,      /* then screen_game_open */
    REQUEST_LEAD,      /* removes a member of the party, or closes or opens it */
    REQUEST_READ_LANTERN,
    REQUEST_SET_LAST_LINE, /* on the lantern that the game has just left */
    REQUEST_KIND_COUNT
};

/* A request holds no pointers, so the host keeps one by assignment and wipes it in one call. */
struct request {
    enum request_kind kind;
    uint32_t asker; /* the id of the screen that asked; player_request sets it */
    union {
        struct {
            char world[WORLD_ID_MAX + 1];
            char seed[TYPED_SEED_MAX + 1]; /* "" to leave the seed to the host */
            bool only_resumes;             /* no new game is started */
        } play;
        struct {
            char name[TYPED_NAME_MAX + 1], password[PASSWORD_MAX + 1];
        } credentials; /* REQUEST_LOG_IN and REQUEST_REGISTER */
        struct {
            char old_password[PASSWORD_MAX + 1], new_password[PASSWORD_MAX + 1];
        } change_password;
        struct {
            char fingerprint[FINGERPRINT_MAX + 1];
        } remove_key;
        struct {
            char world[WORLD_ID_MAX + 1];
            int back; /* days ago in a daily world; in another, the place among earlier boards */
        } list_scores;
        struct {
            char name[ACCOUNT_NAME_MAX + 1];
        } read_record;
        struct {
            int64_t score; /* the id of a score_entry */
        } read_dump;
        struct {
            int64_t id; /* of a fallen_lantern */
        } read_lantern;
        struct {
            int number; /* among fallen_lines */
        } last_line;
        struct {
            size_t first, count; /* a page of the list, which has the oldest game first */
            uint64_t game;       /* if that game is listed, its page is given instead */
        } list_live_games;
        struct {
            uint64_t game; /* the id of a live_game_entry */
            int seat;
        } watch;
        struct {
            char text[WATCHER_LINE_MAX + 1];
        } send_line; /* also REQUEST_TALK and REQUEST_SAY */
        struct {
            char code[TYPED_CODE_MAX + 1];
        } join;
        struct {
            bool removes; /* the member in `seat`; else `closes` counts */
            int seat;
            bool closes;
        } lead;
    };
};

/* Copies text into one of the arrays of a request. */
#define REQUEST_SET(array, text) text_copy((array), sizeof(array), (text))

/* A world to play, or a closed one in which the account still has a game. */
struct world_choice {
    const char *id;
    const char *name;
    const char *description;    /* or "" */
    const char *saved;          /* a line about the account's game there, or NULL */
    const char *yesterday_seed; /* of a daily world, else NULL */
    const char *standing;       /* a line about today's game or the contest, or NULL */
    bool contest;
    bool takes_seed; /* a seed can be typed, for an unscored game */
    bool daily;
    bool party; /* it stands for the world as played by a party, which has its own save and board */
};

struct live_game_entry {
    uint64_t id;
    const char *name; /* of the player */
    const char *world;
    const char *level;
    int idle_seconds;
    int watchers;
    int seat; /* a party has an entry for each member who plays */
};

struct score_entry {
    int64_t id;
    const char *name; /* of the player, or in a record of the world */
    const char *cause;
    const char *date; /* 2026-12-25 */
    int64_t points;
    int64_t turns;
    int rank; /* 0 in a record */
    int depth;
    bool won;
    bool retried; /* from a checkpoint */
};

struct key_entry {
    const char *fingerprint;
    const char *date;
};

/* Strings and arrays last only for the call to player_answer. Some kinds have nothing to carry. */
struct answer {
    enum request_kind kind; /* this and `asker` are the request's */
    uint32_t asker;
    const char *refusal; /* a whole sentence to show, or NULL if the request succeeded */
    union {
        struct {
            const struct world_choice *items; /* the operator's default comes first */
            size_t count;
        } worlds;
        struct {
            const struct key_entry *items;
            size_t count;
        } keys;
        struct {
            const struct score_entry *items;
            size_t count;
            const char *title;
            const char *summary; /* lines to show above the games, or NULL */
            int most_back;       /* the highest `back` that this world has */
        } scores;
        struct {
            const struct live_game_entry *items;
            size_t count, total; /* on this page, and on all pages */
            size_t first;        /* the place of this page in the list */
        } live_games;
        struct {
            const char *name, *cause; /* either may be "" */
            const char *line;         /* one of fallen_lines; NULL if the lantern is forgotten */
        } lantern;
        const char *dump;
    };
};

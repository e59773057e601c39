/*
 * A game in memory, with who plays it and who watches. It outlives its connection for as long as
 * it takes to be saved, and frees itself once nobody plays it and nothing is left to write.
 */
#pragma once

#include "daemon/server.h"
#include "game/game.h"
#include "store/saves.h"
#include "store/scores.h"

/* How a game began, which decides where its score goes. It is saved with the game. */
struct origin {
    enum board_kind board;
    int day;         /* for BOARD_DAILY */
    int64_t started; /* Unix time */
};

/* saver.c's own. */
struct save_state {
    TAILQ_ENTRY(live_game) in_journaling, in_snapshotting;
    struct buffer journal; /* commands that the store has not been given */
    struct journal_position position;
    int commands;            /* since the last snapshot */
    int writes;              /* snapshots that the store has not answered */
    bool journaling, queued; /* in those two lists */
    bool failed;             /* a write was lost, so a snapshot is owed */
};

struct live_game {
    TAILQ_ENTRY(live_game) in_server;
    struct server *server;
    uint64_t id;
    struct game *game;
    struct origin origin;
    int64_t account;        /* 0 if it is not saved: a guest's, or over */
    struct session *player; /* NULL once left */
    struct session_list watchers;
    int watcher_count;
    struct save_state save;
};

/* Takes over the game. Call live_game_attach next. */
struct live_game *live_game_new(struct server *server, struct game *game, struct origin origin);

/* The game that holds an account's save of that world, or NULL. */
struct live_game *live_game_find(const struct server *server, int64_t account, const char *world);

/* Makes it the account's save of its world; 0 stops saving it. */
void live_game_set_account(struct live_game *live, int64_t account);

/* Puts the session in the game, which answers its request to play. */
void live_game_attach(struct live_game *live, struct session *session, bool resumed);

void live_game_apply(struct live_game *live, struct command command);

/* The player has left: watchers are sent away, and the game is saved. */
void live_game_detach(struct live_game *live);

/* Frees it, unless it is played or has something left to write. */
void live_game_release(struct live_game *live);

/* For the end: frees what could not be saved, and says so. */
void live_game_free_all(struct server *server);

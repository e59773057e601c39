/*
 * A game in memory, with who plays it and who watches. It outlives its connection for as long as
 * it takes to be saved, and frees itself once nobody plays it and nothing is left to write.
 */
#pragma once

#include "daemon/origin.h"
#include "daemon/server.h"
#include "game/game.h"
#include "store/saves.h"

/* saver.c's own. */
struct save_state {
    TAILQ_ENTRY(live_game) in_journaling, in_snapshotting;
    struct buffer journal; /* commands that the store has not been given */
    struct journal_position position;
    int commands;            /* since the last snapshot */
    int writes;              /* snapshots that the store has not answered */
    bool journaling, queued; /* whether it is in each of the two lists */
    bool owed;               /* a snapshot is needed, and waits for the store to recover */
};

struct live_game {
    TAILQ_ENTRY(live_game) in_server;
    struct server *server;
    uint64_t id;
    struct game *game;
    struct origin origin;
    int64_t account;         /* 0 if it is not saved: a guest's, or over */
    struct session *session; /* of the one who plays; NULL once left */
    struct session_list watchers;
    int watcher_count;
    int64_t next_line_at; /* when any watcher may speak again */
    bool ending;          /* it is over, and that may not be shown until the store has answered */
    bool claimed; /* by a registration under way, which keeps it even if the guest is cut off */
    bool runaway_logged;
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

/* Whether it is in the list of games to watch. */
bool live_game_is_open(const struct live_game *live);
struct live_game_entry live_game_describe(const struct live_game *live);

void live_game_add_watcher(struct live_game *live, struct session *watcher);
void live_game_remove_watcher(struct session *watcher);
void live_game_dismiss_watchers(struct live_game *live, const char *reason);
void live_game_redraw_watchers(struct live_game *live);

/* Frees it, unless it is played or has something left to write. */
void live_game_release(struct live_game *live);

/* For the end: frees what could not be saved, and says so. */
void live_game_free_all(struct server *server);

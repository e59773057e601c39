/* The running daemon: the one struct from which all else hangs. For the loop's thread only. */
#pragma once

#include "base/table.h"
#include "daemon/metrics.h"
#include "daemon/setup.h"
#include "term/grid.h"
#include "ui/player.h"

#include <sys/queue.h>

TAILQ_HEAD(session_list, session);
TAILQ_HEAD(live_game_list, live_game);

struct server {
    struct event_base *loop;
    const struct config_source *source;
    struct setup setup; /* replaced by a reload, so keep no pointer into it */
    int descriptor_limit;
    int64_t start_time; /* Unix time */
    bool draining;      /* no new games */
    bool stopping;

    struct net *net;
    struct store *store;
    struct worker *loader; /* reads worlds, for reloads and old saves */
    struct recorder *recorder;
    struct admission *admission;
    struct bans *bans;
    struct control *control;
    struct listeners *listeners;
    struct reloader *reloader;
    struct saver *saver;
    struct metrics metrics;

    struct session_list sessions; /* oldest first; a closed one is in no list */
    struct session_list silent;   /* those of them that have never typed */
    size_t session_count;
    size_t closed_count; /* closed, and not yet freed */
    uint64_t last_session_id;

    struct live_game_list games; /* oldest first */
    struct table saved_games;    /* account and world to the live game that has that save */
    struct table players;        /* account to the one session that may play as it */
    uint64_t last_game_id;
    const struct world **old_worlds; /* replaced or removed, and still being played */
    size_t old_world_count;
    struct level_cache *levels;

    struct ui_shared ui;
    struct grid grid;    /* every frame is drawn here, */
    struct buffer frame; /* and encoded here */
};

/* Serves until SIGTERM or SIGINT, and returns the exit status. Takes over the setup. */
int server_run(const struct config_source *source, struct setup *setup);

/* `context` is the server. */
struct metrics_gauges server_gather(void *context);

/* limits.sessions, or less if descriptors are short; 0 for no limit. */
int server_session_limit(const struct server *server);

/* Shows a line to everyone who has a screen, and returns how many they are. */
size_t server_announce(struct server *server, const char *text);

/* Passes the settings on to the parts that keep their own copy. */
void server_apply_settings(struct server *server);

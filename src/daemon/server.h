/* The running daemon: the one struct from which all else hangs. For the loop's thread only. */
#pragma once

#include "base/table.h"
#include "daemon/metrics.h"
#include "daemon/setup.h"
#include "store/recorder.h"
#include "term/grid.h"
#include "ui/player.h"

#include <sys/queue.h>

TAILQ_HEAD(session_list, session);
TAILQ_HEAD(live_game_list, live_game);
TAILQ_HEAD(ending_list, ending);

struct server {
    struct event_base *loop;
    const struct config_source *source;
    struct setup setup; /* replaced by a reload, so keep no pointer into it */
    int descriptor_limit;
    int64_t start_time; /* Unix time */
    bool draining;      /* no new games */
    bool stopping;
    bool has_host_key;

    struct net *net;
    struct store *store;
    struct worker *loader; /* for slow work without the database, such as reading worlds */
    struct recorder *recorder;
    struct admission *admission;
    struct ban_list *bans;
    struct control *control;
    struct listeners *listeners;
    struct reload *reload; /* the one under way, or NULL */
    struct saver *saver;
    struct ending_list endings; /* of games whose scores are not yet on disk */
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
    struct table versions; /* hash to world */
    struct level_cache *levels;

    struct ui_shared ui;
    struct grid grid;    /* every frame is drawn here, */
    struct buffer frame; /* and encoded here */
};

/* Only the server's own fields: lifecycle.c starts and stops its parts. */
void server_init(struct server *server, struct event_base *loop,
                 const struct config_source *source);
void server_free(struct server *server);

/* `context` is the server. */
struct metrics_gauges server_gather(void *context);

/* limits.sessions, or less if descriptors are short; 0 for no limit. */
int server_session_limit(const struct server *server);

struct recorder_limits server_recorder_limits(const struct server *server);

/* Shows a line to everyone who has a screen, and returns how many they are. */
size_t server_announce(struct server *server, const char *text);

/* Loads, or first makes, the host key, if SSH is to be served and has none yet. */
bool server_ready_ssh(struct server *server, const struct setup *setup,
                      struct diagnostics *diagnostics);

/* Puts a setup in force, and empties it. */
void server_adopt(struct server *server, struct setup *setup);

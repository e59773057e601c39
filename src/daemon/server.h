/*
 * The running daemon, which owns every part and wires the parts together. Only daemon/ sees this
 * struct; each folder below gets the pointers that it needs. For the loop's thread only.
 */
#pragma once

#include "control/control_shared.h"
#include "daemon/operator_files.h"
#include "handover/handover_state.h"
#include "live/live_shared.h"
#include "metrics/metrics.h"
#include "session/session_shared.h"

struct server {
    struct event_base *loop;
    const struct config_source *source;
    struct operator_files files; /* a reload replaces the contents, so keep no pointer to those */
    int descriptor_limit;
    int64_t start_time; /* Unix time */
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
    struct reload *reload;   /* the one under way, or NULL */
    struct upgrade *upgrade; /* likewise */
    struct takeover *takeover;
    struct handover handover;
    struct metrics metrics;

    struct live_shared live;
    struct session_shared sessions;
    struct control_shared control_shared;
};

/* Makes the parts that cannot fail. lifecycle.c starts and stops those with sockets or threads. */
void server_init(struct server *server, struct event_base *loop,
                 const struct config_source *source);
void server_free(struct server *server);

/* Waits for all that the workers have to do, ends their threads, and closes the store. */
void server_stop_threads(struct server *server);

/* How things stand, for the metrics and `gloamctl status`. `context` is the server. */
struct metrics_gauges server_gauges(void *context);

struct recorder_limits server_recorder_limits(const struct server *server);

/* If SSH is to be served and has no host key yet, loads the key, making it first if need be. */
bool server_load_host_key(struct server *server, const struct operator_files *files,
                          struct diagnostics *diagnostics);

/* Puts newly loaded files in force. Takes over their contents, and leaves `files` empty. */
void server_apply_files(struct server *server, struct operator_files *files);

/* What gloamctl's commands may reach. The daemon fills it in, and owns all that it points to. */
#pragma once

#include "metrics/metrics.h"

struct control_client;

/* `failure` is NULL, or says what is in force after one. `report` has a line for each problem. */
typedef void control_reloaded(void *context, const char *failure, const char *report);

struct control_shared {
    struct event_base *loop;
    struct net *net;
    struct store *store;
    struct ban_list *bans;
    struct saver *saver;
    struct session_shared *sessions;
    const struct handover *handover;
    bool stopping; /* every command is refused */

    /* What only the daemon as a whole can do. Each is given `daemon`. */
    struct metrics_gauges (*read_gauges)(void *daemon);
    void (*reload)(void *daemon, control_reloaded *done, void *context);
    void (*upgrade)(void *daemon, struct control_client *client);
    void *daemon;
};

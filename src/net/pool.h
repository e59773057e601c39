/* Private to net/: all the connections, in lists by how far they have come, and what they share. */
#pragma once

#include "base/rate_limit.h"
#include "net/net_counters.h"
#include "net/transport.h"

#include <stddef.h>
#include <sys/queue.h>

struct address;
struct connection;
struct connection_handlers;
struct event;
struct event_base;

/* Oldest first, so that the oldest can be dropped when a list is too long. */
struct pool_list {
    TAILQ_HEAD(, pool_entry) entries;
    size_t count;
};

/* A connection's place in one list. */
struct pool_entry {
    struct connection *connection;
    struct pool_list *list; /* NULL while it is in none */
    TAILQ_ENTRY(pool_entry) in_list;
};

struct pool {
    struct event_base *loop;
    const struct connection_handlers *handlers;
    void *context;
    struct net_counters counters;
    struct rate_limit proxy_warnings;
    void *servers[TRANSPORT_COUNT]; /* see link_ops.free_server */

    /* See net_set_http. */
    void (*add_http_client)(void *server, int descriptor, const struct address *peer,
                            bool is_proxy);
    void *http;

    /* Each connection is in one of these. The ownerless are arriving, refused or closing. */
    struct pool_list ownerless, handshaking, open;

    /* Handshakes that have input. They are slow, so the timer runs only a few in each pass. */
    struct pool_list waiting;
    struct event *waiting_timer;

    struct event *empty_timer; /* fires when no connection is left; NULL until net_finish */
};

/* Moves the entry from the list it is in, if any, to the end of `list`; with NULL, to none. */
void pool_move(struct pool_entry *entry, struct pool_list *list);

/* The list must not be empty. */
struct connection *pool_oldest(const struct pool_list *list);

/* Has waiting_timer fire on the next pass of the loop. */
void pool_schedule_waiting(struct pool *pool);

/* Has empty_timer, if there is one, fire on the next pass if no connection is left. */
void pool_check_empty(struct pool *pool);

/* Gives a client's socket to the HTTP server, or closes it if there is none. */
void pool_pass_to_http(struct pool *pool, int descriptor, const struct address *peer,
                       bool is_proxy);

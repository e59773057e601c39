/*
 * The listeners, and every connection that came through them. The process must ignore SIGPIPE.
 * A client that floods the protocol itself, rather than keys, is slowed here without being asked.
 */
#pragma once

#include "base/diagnostics.h"
#include "net/connection.h"

struct event_base;
struct net;

/* Descriptors that net/ may hold for connections without an owner: refused, closing or unproxied.
 */
enum { NET_SPARE_DESCRIPTORS = 128 };

struct net_endpoints {
    const struct address *addresses; /* to listen on */
    size_t address_count;
    const struct network *proxies; /* whose connections start with a PROXY header */
    size_t proxy_count;
};

/* Since the start, for metrics. */
struct net_counters {
    uint64_t bytes_in, bytes_out;
    uint64_t bad_proxy_headers;
    uint64_t accept_pauses; /* for want of descriptors or memory */
};

/* The handlers are borrowed until net_free. */
struct net *net_new(struct event_base *loop, const struct connection_handlers *handlers,
                    void *context);

/*
 * Serves on a listening socket that the service manager passed, which becomes net's. A transport
 * that has one ignores the addresses given to net_listen.
 */
bool net_adopt(struct net *net, enum transport transport, int descriptor,
               struct diagnostics *diagnostics);

/*
 * Makes the listeners those of `endpoints`, which are copied: at the start, and again on a reload.
 * Those that stay keep their port, and each new one logs "listening telnet 127.0.0.1:2323". If any
 * cannot be opened, each such address is reported and nothing changes.
 */
bool net_listen(struct net *net, const struct net_endpoints endpoints[TRANSPORT_COUNT],
                struct diagnostics *diagnostics);

/* The real address of a transport's listener number `index`; NULL past the last. */
const struct address *net_listener(const struct net *net, enum transport transport, size_t index);

/*
 * Loads the Ed25519 host key; with `create`, a missing file is first made with mode 0600. Until
 * this succeeds SSH clients are refused. It reads the disk, and on failure the old key stays.
 */
bool net_load_host_key(struct net *net, const char *path, bool create,
                       struct diagnostics *diagnostics);

const struct net_counters *net_counters(const struct net *net);

/*
 * Stops listening, and calls `done` from the loop once every connection has closed and flushed. Not
 * from inside a handler.
 */
void net_finish(struct net *net, void (*done)(void *context));

/* Drops what is left without calling a handler. Not from inside a handler. Takes NULL. */
void net_free(struct net *net);

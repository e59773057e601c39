/*
 * The listeners, and every connection that came through them. The process must ignore SIGPIPE.
 * A client that floods the protocol itself is slowed here; a limit on keys is up to the caller.
 */
#pragma once

#include "net/connection.h"
#include "net/listener_set.h"
#include "net/net_counters.h"

struct event_base;
struct net;

/*
 * The most descriptors that net/ holds for connections without an owner: those that are refused,
 * closing, or yet to send a PROXY header. Past that, the oldest is dropped: of the newcomer's own
 * address, if it has any.
 */
enum { NET_SPARE_DESCRIPTORS = 128 };

/* The handlers are borrowed until net_free. */
struct net *net_new(struct event_base *loop, const struct connection_handlers *handlers,
                    void *context);

/*
 * To listen for a transport, want its service in this set. Other services may join the set too, but
 * must be closed before net_free.
 */
struct listener_set *net_listener_set(struct net *net);
const struct listener_service *net_service(const struct net *net, enum transport transport);

/* Connections from these networks, which are copied, must start with a PROXY header. */
void net_set_proxies(struct net *net, enum transport transport, const struct network *proxies,
                     size_t count);

/*
 * Says where the web listeners' clients go, once any PROXY header is read; with NULL they are
 * dropped. `is_proxy` is true for one from the proxies' networks that sent no such header.
 */
void net_set_http(struct net *net,
                  void (*add_client)(void *server, int descriptor, const struct address *peer,
                                     bool is_proxy),
                  void *server);

/* Takes such a socket back as a connection, once it has become a WebSocket. `cookie` may be NULL.
 */
void net_take_websocket(struct net *net, int descriptor, const struct address *client,
                        const char *cookie);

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
 * Closes the transports' listeners, and calls `done` from the loop once every connection has closed
 * and flushed. Must not be called from a handler.
 */
void net_finish(struct net *net, void (*done)(void *context));

/*
 * For a process that becomes a relay: puts the connections on another loop, with other handlers.
 * The listeners stay on the old one, which must never run again.
 */
void net_move(struct net *net, struct event_base *loop, const struct connection_handlers *handlers,
              void *context);

/* These take in the connections that have no owner. `visit` must not free any. */
size_t net_connection_count(const struct net *net);
void net_each_connection(struct net *net,
                         void (*visit)(void *context, struct connection *connection),
                         void *context);

/* Private to net/. */
struct pool *net_pool(struct net *net);

/* Drops every connection without telling its owner. Not to be called from a handler. Takes NULL. */
void net_free(struct net *net);

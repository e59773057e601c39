/*
 * The daemon's end of the socket to a relay (relay.h). Each connection that comes through it has a
 * link without a descriptor, and is like any other to its owner. If the relay dies, they all close.
 */
#pragma once

#include "net/net.h"

#include <jansson.h>

struct relay_source;

/* Takes over the socket. */
struct relay_source *relay_source_new(struct net *net, int socket);

/* An open connection, from what relay_describe said. Call connection_set_owner next. */
struct connection *relay_source_adopt(struct relay_source *source, uint64_t id,
                                      const json_t *description);

/* Whether the connection comes through a relay. */
bool relay_source_carries(struct connection *connection);

/* The rest take NULL. */

/* -1 once the relay has ended. */
int relay_source_socket(const struct relay_source *source);

/* While it is held, whatever else the relay has sent waits in the socket, in order. */
void relay_source_hold(struct relay_source *source, bool held);

/* For a process that becomes a relay itself: see net_move. */
void relay_source_move(struct relay_source *source, struct event_base *loop);

/* Sends what is left. Its connections must all have been freed. */
void relay_source_free(struct relay_source *source);

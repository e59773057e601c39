/*
 * The process that stays behind in an upgrade. libssh cannot pass a session to another program, so
 * a fork of the old daemon keeps every connection, and passes keys and output between each and the
 * new daemon (relay_source.h). After another upgrade it talks to the next relay instead, without
 * noticing. It ends with its last connection, or when the daemon does.
 */
#pragma once

#include "net/net.h"

#include <jansson.h>

struct relay;
struct relay_source;

/* What relay_source_adopt will need to know of a connection. Returns a new object. */
json_t *relay_describe(const struct connection *connection);

/*
 * Call in the child of the fork. `socket` leads to the new daemon. `earlier` is the old daemon's
 * own source, or NULL.
 */
struct relay *relay_new(struct net *net, int socket, struct relay_source *earlier);

/*
 * Becomes the owner of a connection, as the relay must of each that has one. If it has not started
 * yet, the new daemon is told when it does.
 */
void relay_add(struct relay *relay, uint64_t id, struct connection *connection);

/* It has a loop of its own, so that no old timer fires. */
struct event_base *relay_loop(const struct relay *relay);

/* Closes all other descriptors, and serves. */
void relay_run(struct relay *relay);

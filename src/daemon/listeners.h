/* Makes the listening sockets, for games and for metrics, those that a configuration names. */
#pragma once

#include "config/config.h"

#include <jansson.h>

struct listeners;
struct server;

/* NULL after logging why. */
struct listeners *listeners_new(struct server *server);

/* Takes the sockets of socket activation; their roles then ignore their listen keys. */
bool listeners_inherit(struct listeners *listeners, struct diagnostics *diagnostics);

/* If any address cannot be listened on, each such is reported and nothing changes. */
bool listeners_apply(struct listeners *listeners, const struct config *config,
                     struct diagnostics *diagnostics);

/*
 * For an upgrade: a new array with the `service`, the `descriptor` and the configured `address` of
 * each listener. One from socket activation has no address.
 */
json_t *listeners_write(const struct listeners *listeners);

/*
 * In place of listeners_inherit and listeners_apply: takes copies of those sockets. They stay as
 * they are if the configuration now names an address that cannot be listened on.
 */
void listeners_take_over(struct listeners *listeners, const json_t *sockets,
                         struct diagnostics *diagnostics);

/* Takes NULL. */
void listeners_free(struct listeners *listeners);

/* Makes the listening sockets, for games and for metrics, those that a configuration names. */
#pragma once

#include "config/config.h"

struct listeners;
struct server;

/* NULL after logging why. */
struct listeners *listeners_new(struct server *server);

/* Takes the sockets of socket activation; their roles then ignore their listen keys. */
bool listeners_inherit(struct listeners *listeners, struct diagnostics *diagnostics);

/* If any address cannot be listened on, each such is reported and nothing changes. */
bool listeners_apply(struct listeners *listeners, const struct config *config,
                     struct diagnostics *diagnostics);

/* Takes NULL. */
void listeners_free(struct listeners *listeners);

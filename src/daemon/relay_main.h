/* The child of an upgrade's fork: it turns the old daemon into a relay (net/relay/relay.h). */
#pragma once

#include <jansson.h>

struct server;

/*
 * `socket` leads to the new daemon, and `document` is what that was handed. Signals stay blocked: a
 * relay ends after the daemon, once it has passed on the farewells.
 */
_Noreturn void relay_main(struct server *server, int socket, json_t *document);

/*
 * Holds each version of a world once: the current ones, and old ones for as long as games go on in
 * them. So a reload or a resumed save never makes a second copy.
 */
#pragma once

#include "base/hash.h"

struct server;
struct world;

/* Borrowed until the loop goes on; NULL if that version is not in memory. */
const struct world *versions_find(const struct server *server, const struct hash *version);

/* Takes a reference to a world just loaded, and gives back one to the only copy of its version. */
const struct world *versions_share(struct server *server, const struct world *world);

/* Frees those that nobody else refers to. */
void versions_sweep(struct server *server);

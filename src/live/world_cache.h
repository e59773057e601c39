/*
 * Keeps one copy of each version of a world in memory: the current versions, and older ones for as
 * long as games go on in them. So neither a reload nor a resumed save makes a second copy.
 */
#pragma once

#include "base/hash.h"
#include "live/live_shared.h"

/* NULL if that version is not in memory. Valid until the next sweep, unless retained. */
const struct world *world_cache_find(const struct live_shared *shared, const struct hash *version);

/* Takes over the reference to a world just loaded, and returns one to the cache's copy. */
const struct world *world_cache_intern(struct live_shared *shared, const struct world *world);

/* Frees the worlds that only the cache refers to. */
void world_cache_sweep(struct live_shared *shared);

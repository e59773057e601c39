/*
 * Keeps one copy of each generated level in memory, however many games use it. The cache keeps no
 * reference of its own: a level is forgotten when its last holder releases it. For use on one
 * thread.
 */
#pragma once

#include "base/hash.h"
#include "base/random.h"

#include <stddef.h>

struct level;
struct level_cache;
struct level_plan;
struct world;

struct level_cache *level_cache_new(void);

/* Every level from the cache must have been released. */
void level_cache_free(struct level_cache *cache);

/*
 * The level of that plan, drawn or generated, with a reference for the caller to release while the
 * world still lives. Cannot fail.
 */
const struct level *level_cache_get(struct level_cache *cache, const struct world *world,
                                    const struct level_plan *plan, const struct seed *seed);

/* Likewise for a level from level_decode, which it takes over. */
const struct level *level_cache_adopt(struct level_cache *cache, const struct world *world,
                                      struct level *level);

/* How many generated levels are in memory. */
size_t level_cache_count(const struct level_cache *cache);

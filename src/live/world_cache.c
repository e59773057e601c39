#include "live/world_cache.h"

#include "world/world.h"

const struct world *world_cache_find(const struct live_shared *shared, const struct hash *version)
{
    return table_get(&shared->world_cache, version, sizeof *version);
}

const struct world *world_cache_intern(struct live_shared *shared, const struct world *world)
{
    const struct world *known = world_cache_find(shared, &world->version);
    if (known == NULL) {
        table_put(&shared->world_cache, &world->version, sizeof world->version, (void *)world);
        return world_retain(world);
    }
    world_release(world);
    return world_retain(known);
}

static bool release_if_unused(void *value, void *context)
{
    (void)context;
    const struct world *world = value;
    bool unused = world->references == 1;
    if (unused)
        world_release(world);
    return unused;
}

void world_cache_sweep(struct live_shared *shared)
{
    table_sweep(&shared->world_cache, release_if_unused, NULL);
}

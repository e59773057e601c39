#include "daemon/versions.h"

#include "daemon/server.h"
#include "world/world.h"

const struct world *versions_find(const struct server *server, const struct hash *version)
{
    return table_get(&server->versions, version, sizeof *version);
}

const struct world *versions_share(struct server *server, const struct world *world)
{
    const struct world *known = versions_find(server, &world->version);
    if (known == NULL) {
        table_put(&server->versions, &world->version, sizeof world->version, (void *)world);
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

void versions_sweep(struct server *server)
{
    table_sweep(&server->versions, release_if_unused, NULL);
}

#include "world/vault.h"

bool vault_fits(const struct vault *vault, struct size level_size)
{
    return vault->shape->size.width <= level_size.width / 2 &&
           vault->shape->size.height <= level_size.height - 2 * VAULT_MARGIN;
}

static bool is_void_onwards(const struct level *shape, struct point at, enum direction direction)
{
    for (; point_inside(at, shape->size); at = point_step(at, direction)) {
        if (level_terrain(shape, at)->terrain.like != TERRAIN_VOID)
            return false;
    }
    return true;
}

bool vault_is_outside(const struct vault *vault, struct point at)
{
    for (enum direction side = DIRECTION_NORTH; side < DIRECTION_COUNT; side += 2) {
        if (is_void_onwards(vault->shape, at, side))
            return true;
    }
    return false;
}

bool vault_is_passable(const struct vault *vault, struct point at)
{
    const struct thing *terrain = level_terrain(vault->shape, at);
    return terrain->terrain.walkable || thing_is_door(terrain);
}

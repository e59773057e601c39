#include "world/vault.h"

#include <stdlib.h>

void vault_free(struct vault *vault)
{
    for (int i = 0; i < vault->choice_count; i++) {
        for (int j = 0; j < vault->choices[i].option_count; j++)
            level_release(vault->choices[i].options[j].cell);
        free(vault->choices[i].options);
        free(vault->choices[i].cells);
    }
    free(vault->choices);
    level_release(vault->shape);
    free(vault->id);
}

const struct thing *vault_option_terrain(const struct vault_option *option)
{
    const struct thing *terrain = level_terrain(option->cell, (struct point){0, 0});
    return terrain->terrain.like != TERRAIN_VOID ? terrain : NULL;
}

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

bool vault_is_passable(const struct thing *terrain)
{
    return terrain->terrain.walkable || thing_is_door(terrain);
}

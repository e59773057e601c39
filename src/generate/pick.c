#include "generate/pick.h"

/*
 * Weighted reservoir sampling: each candidate in turn replaces the one chosen so far, with the
 * chance of its own frequency in the total so far. One pass then gives a fair choice.
 */
struct reservoir {
    struct random *random;
    int depth;
    int total;
};

static bool reservoir_keeps(struct reservoir *reservoir, const struct occurrence *occurrence)
{
    if (occurrence->frequency == 0 || reservoir->depth < occurrence->min_depth ||
        reservoir->depth > occurrence->max_depth)
        return false;
    reservoir->total += occurrence->frequency;
    return random_below(reservoir->random, reservoir->total) < occurrence->frequency;
}

const struct vault *pick_vault(struct draft *draft)
{
    struct reservoir reservoir = {&draft->random, draft->recipe->depth, 0};
    const struct vault *chosen = NULL;
    for (int i = 0; i < draft->world->vault_count; i++) {
        const struct vault *vault = &draft->world->vaults[i];
        if (vault_fits(vault, draft->size) && reservoir_keeps(&reservoir, &vault->occurrence))
            chosen = vault;
    }
    return chosen;
}

static const struct thing *choose(struct draft *draft, int depth,
                                  bool (*suits)(const struct thing *))
{
    const struct catalogue *catalogue = &draft->world->catalogue;
    struct reservoir reservoir = {&draft->random, depth, 0};
    const struct thing *chosen = NULL;
    for (int i = 0; i < catalogue->count; i++) {
        const struct thing *thing = catalogue->things[i];
        if (suits(thing) && reservoir_keeps(&reservoir, &thing->occurrence))
            chosen = thing;
    }
    return chosen;
}

static bool is_trap(const struct thing *thing)
{
    return thing->kind == THING_TERRAIN && thing->terrain.like == TERRAIN_TRAP;
}

/* A lens is chosen, and not found lying about. */
static bool is_item(const struct thing *thing)
{
    return thing->kind == THING_ITEM && thing->item.type != ITEM_LENS;
}

/* A peaceful monster stays put and cannot be fought, so it could block the only path. */
static bool is_enemy(const struct thing *thing)
{
    return thing->kind == THING_MONSTER && !thing->monster.peaceful;
}

static bool is_land_enemy(const struct thing *thing)
{
    return is_enemy(thing) && !thing->monster.aquatic;
}

const struct thing *pick_trap(struct draft *draft)
{
    return choose(draft, draft->recipe->depth, is_trap);
}

const struct thing *pick_item(struct draft *draft, int depth)
{
    return choose(draft, depth, is_item);
}

const struct thing *pick_monster(struct draft *draft, int depth, bool water)
{
    return choose(draft, depth, water ? is_enemy : is_land_enemy);
}

#include "generate/choice.h"

#include "world/world.h"

/* Offered one candidate after another, it keeps each with its share of the weight so far. */
struct lottery {
    struct random *random;
    int depth;
    int total;
};

static bool lottery_prefers(struct lottery *lottery, const struct occurrence *occurrence)
{
    if (occurrence->frequency == 0 || lottery->depth < occurrence->min_depth ||
        lottery->depth > occurrence->max_depth)
        return false;
    lottery->total += occurrence->frequency;
    return random_below(lottery->random, lottery->total) < occurrence->frequency;
}

const struct vault *choice_of_vault(struct canvas *canvas)
{
    struct lottery lottery = {&canvas->random, canvas->recipe->depth, 0};
    const struct vault *chosen = NULL;
    for (int i = 0; i < canvas->world->vault_count; i++) {
        const struct vault *vault = &canvas->world->vaults[i];
        if (vault_fits(vault, canvas->size) && lottery_prefers(&lottery, &vault->occurrence))
            chosen = vault;
    }
    return chosen;
}

static const struct thing *choose(struct canvas *canvas, int depth,
                                  bool (*suits)(const struct thing *))
{
    const struct catalogue *catalogue = &canvas->world->catalogue;
    struct lottery lottery = {&canvas->random, depth, 0};
    const struct thing *chosen = NULL;
    for (int i = 0; i < catalogue->count; i++) {
        const struct thing *thing = catalogue->things[i];
        if (suits(thing) && lottery_prefers(&lottery, &thing->occurrence))
            chosen = thing;
    }
    return chosen;
}

static bool is_trap(const struct thing *thing)
{
    return thing->kind == THING_TERRAIN && thing->terrain.like == TERRAIN_TRAP;
}

static bool is_item(const struct thing *thing)
{
    return thing->kind == THING_ITEM;
}

/* A peaceful one stays put and cannot be fought, so it could bar the only way. */
static bool is_enemy(const struct thing *thing)
{
    return thing->kind == THING_MONSTER && !thing->monster.peaceful;
}

static bool is_land_enemy(const struct thing *thing)
{
    return is_enemy(thing) && !thing->monster.aquatic;
}

const struct thing *choice_of_trap(struct canvas *canvas)
{
    return choose(canvas, canvas->recipe->depth, is_trap);
}

const struct thing *choice_of_item(struct canvas *canvas, int depth)
{
    return choose(canvas, depth, is_item);
}

const struct thing *choice_of_monster(struct canvas *canvas, int depth, bool water)
{
    return choose(canvas, depth, water ? is_enemy : is_land_enemy);
}

/* Sets a vault into the empty canvas, mirrored at random, for the layout to be made around it. */
#include "base/text.h"
#include "generate/choice.h"
#include "world/world.h"

/* What stands in for the markers `treasure` and `guardian` belongs this much further down. */
enum { EXTRA_DEPTH = 2 };

struct setting {
    const struct vault *vault;
    struct point origin;
    bool mirror_x, mirror_y;
};

static struct point locate(const struct setting *setting, struct point at)
{
    struct size size = setting->vault->shape->size;
    return point_add(setting->origin,
                     (struct point){setting->mirror_x ? size.width - 1 - at.x : at.x,
                                    setting->mirror_y ? size.height - 1 - at.y : at.y});
}

static void copy_cell(struct canvas *canvas, const struct setting *setting, struct point at)
{
    const struct vault *vault = setting->vault;
    const struct thing *terrain = level_terrain(vault->shape, at);
    /* Plain stone takes the look of the level around it. */
    if (terrain == catalogue_terrain(&canvas->world->catalogue, TERRAIN_WALL))
        terrain = canvas->recipe->wall;
    else if (terrain == catalogue_terrain(&canvas->world->catalogue, TERRAIN_FLOOR))
        terrain = canvas->recipe->floor;
    *canvas_site(canvas, locate(setting, at)) = (struct site){terrain, GROUND_VAULT, true};

    /* An open site before each entrance makes generate_ways lead up to it. */
    for (enum direction side = DIRECTION_NORTH; side < DIRECTION_COUNT; side += 2) {
        struct point porch = point_step(at, side);
        if (vault_is_way(vault, at) && vault_is_outside(vault, porch))
            *canvas_site(canvas, locate(setting, porch)) =
                (struct site){NULL, GROUND_PASSAGE, true};
    }
}

/* Near the bottom there may be nothing deeper to choose from. */
static void place_stand_in(struct canvas *canvas, enum placement_kind kind, struct point at)
{
    for (int extra = EXTRA_DEPTH; extra >= 0; extra--) {
        int depth = canvas->recipe->depth + extra;
        const struct thing *thing = kind == PLACEMENT_ITEM
                                        ? choice_of_item(canvas, depth)
                                        : choice_of_monster(canvas, depth, false);
        if (thing) {
            level_place(canvas->level, kind, at, thing);
            return;
        }
    }
}

static void copy_shape(struct canvas *canvas, const struct setting *setting)
{
    const struct level *shape = setting->vault->shape;
    for (int i = 0; i < shape->size.width * shape->size.height; i++) {
        struct point at = {i % shape->size.width, i / shape->size.width};
        if (!vault_is_outside(setting->vault, at))
            copy_cell(canvas, setting, at);
    }
    for (enum placement_kind kind = 0; kind < PLACEMENT_KIND_COUNT; kind++) {
        for (int i = 0; i < shape->placements[kind].count; i++) {
            const struct placement *placement = &shape->placements[kind].all[i];
            struct point at = locate(setting, placement->at);
            if (kind == PLACEMENT_MARKER && text_same_word(placement->thing->id, "treasure"))
                place_stand_in(canvas, PLACEMENT_ITEM, at);
            else if (kind == PLACEMENT_MARKER && text_same_word(placement->thing->id, "guardian"))
                place_stand_in(canvas, PLACEMENT_MONSTER, at);
            else
                level_place(canvas->level, kind, at, placement->thing);
        }
    }
}

const struct vault *generate_vault(struct canvas *canvas)
{
    struct random *random = &canvas->random;
    struct setting setting = {.vault = canvas->recipe->vault};
    if (!setting.vault && random_chance(random, canvas->recipe->vault_chance))
        setting.vault = choice_of_vault(canvas);
    if (!setting.vault)
        return NULL;

    struct size size = setting.vault->shape->size;
    setting.origin.x =
        random_between(random, VAULT_MARGIN, canvas->size.width - VAULT_MARGIN - size.width);
    setting.origin.y =
        random_between(random, VAULT_MARGIN, canvas->size.height - VAULT_MARGIN - size.height);
    setting.mirror_x = random_chance(random, 50);
    setting.mirror_y = random_chance(random, 50);
    copy_shape(canvas, &setting);
    return setting.vault;
}

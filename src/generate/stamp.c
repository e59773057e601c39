/* Sets a vault into the empty draft, mirrored at random, for the layout to be made around it. */
#include "generate/steps.h"

#include "base/text.h"
#include "generate/pick.h"

#include <assert.h>

/* The markers `treasure` and `guardian` become an item and a monster from this much deeper. */
enum { EXTRA_DEPTH = 2 };

struct stamp {
    const struct vault *vault;
    struct point origin;
    bool mirror_x, mirror_y;
};

static struct point locate(const struct stamp *stamp, struct point at)
{
    struct size size = stamp->vault->shape->size;
    return point_add(stamp->origin,
                     (struct point){stamp->mirror_x ? size.width - 1 - at.x : at.x,
                                    stamp->mirror_y ? size.height - 1 - at.y : at.y});
}

static void copy_cell(struct draft *draft, const struct stamp *stamp, struct point at,
                      const struct thing *terrain)
{
    const struct vault *vault = stamp->vault;
    bool is_passable = vault_is_passable(terrain);

    /* Plain stone takes the look of the level around it. */
    if (terrain == catalogue_terrain(&draft->world->catalogue, TERRAIN_WALL))
        terrain = draft->recipe->wall;
    else if (terrain == catalogue_terrain(&draft->world->catalogue, TERRAIN_FLOOR))
        terrain = draft->recipe->floor;
    *draft_at(draft, locate(stamp, at)) = (struct draft_cell){terrain, GROUND_VAULT, true};

    /* An open cell before each entrance makes corridors_dig lead up to it. */
    for (enum direction side = DIRECTION_NORTH; side < DIRECTION_COUNT; side += 2) {
        struct point doorstep = point_step(at, side);
        if (is_passable && vault_is_outside(vault, doorstep))
            *draft_at(draft, locate(stamp, doorstep)) =
                (struct draft_cell){NULL, GROUND_PASSAGE, true};
    }
}

/* Near the bottom there may be nothing deeper to choose from. */
static void place_random(struct draft *draft, enum placement_kind kind, struct point at)
{
    for (int extra = EXTRA_DEPTH; extra >= 0; extra--) {
        int depth = draft->recipe->depth + extra;
        const struct thing *thing =
            kind == PLACEMENT_ITEM ? pick_item(draft, depth) : pick_monster(draft, depth, false);
        if (thing != NULL) {
            level_place(draft->level, kind, at, thing);
            return;
        }
    }
}

/* Copies what lies in `source`, whose top-left cell is at `offset` in the vault. */
static void copy_placements(struct draft *draft, const struct stamp *stamp,
                            const struct level *source, struct point offset)
{
    for (enum placement_kind kind = 0; kind < PLACEMENT_KIND_COUNT; kind++) {
        for (int i = 0; i < source->placements[kind].count; i++) {
            const struct placement *placement = &source->placements[kind].all[i];
            struct point at = locate(stamp, point_add(offset, placement->at));
            if (kind == PLACEMENT_MARKER && text_equal_nocase(placement->thing->id, "treasure"))
                place_random(draft, PLACEMENT_ITEM, at);
            else if (kind == PLACEMENT_MARKER &&
                     text_equal_nocase(placement->thing->id, "guardian"))
                place_random(draft, PLACEMENT_MONSTER, at);
            else
                level_place(draft->level, kind, at, placement->thing);
        }
    }
}

static void copy_shape(struct draft *draft, const struct stamp *stamp)
{
    const struct level *shape = stamp->vault->shape;
    for (int i = 0; i < shape->size.width * shape->size.height; i++) {
        struct point at = {i % shape->size.width, i / shape->size.width};
        if (!vault_is_outside(stamp->vault, at))
            copy_cell(draft, stamp, at, level_terrain(shape, at));
    }
    copy_placements(draft, stamp, shape, (struct point){0, 0});
}

static const struct vault_option *pick_option(struct random *random,
                                              const struct vault_choice *choice)
{
    const struct vault_option *option = choice->options;
    int total = 0;

    for (int i = 0; i < choice->option_count; i++)
        total += choice->options[i].weight;
    for (int roll = random_below(random, total); roll >= option->weight; option++)
        roll -= option->weight;
    return option;
}

static void make_choice(struct draft *draft, const struct stamp *stamp,
                        const struct vault_choice *choice)
{
    for (int i = 0; i < choice->cell_count; i++) {
        const struct vault_option *option = pick_option(&draft->random, choice);
        const struct thing *terrain = vault_option_terrain(option);

        if (terrain != NULL)
            copy_cell(draft, stamp, choice->cells[i], terrain);
        copy_placements(draft, stamp, option->cell, choice->cells[i]);
    }
}

const struct vault *stamp_vault(struct draft *draft)
{
    struct random *random = &draft->random;
    struct stamp stamp = {.vault = draft->recipe->vault};
    if (stamp.vault == NULL && random_chance(random, draft->recipe->vault_chance))
        stamp.vault = pick_vault(draft);
    if (stamp.vault == NULL)
        return NULL;

    assert(vault_fits(stamp.vault, draft->size));

    struct size size = stamp.vault->shape->size;
    stamp.origin.x =
        random_between(random, VAULT_MARGIN, draft->size.width - VAULT_MARGIN - size.width);
    stamp.origin.y =
        random_between(random, VAULT_MARGIN, draft->size.height - VAULT_MARGIN - size.height);
    stamp.mirror_x = random_chance(random, 50);
    stamp.mirror_y = random_chance(random, 50);
    copy_shape(draft, &stamp);
    for (int i = 0; i < stamp.vault->choice_count; i++)
        make_choice(draft, &stamp, &stamp.vault->choices[i]);
    return stamp.vault;
}

#include "generate/generate.h"

#include "generate/steps.h"

#include <assert.h>

enum { PATCH_MIN_STEPS = 25, PATCH_MAX_STEPS = 70, PATCH_ATTEMPTS = 50 };

/* At least one cell in this many is room floor, so that stairs and everything else have a place. */
enum { MIN_FREE_SHARE = 12 };

static const struct size clearing = {7, 3};

static void (*const layouts[RECIPE_LAYOUT_COUNT])(struct draft *) = {
    [RECIPE_ROOMS] = rooms_lay_out,
    [RECIPE_CAVES] = caves_lay_out,
    [RECIPE_BEACONS] = beacons_lay_out,
    [RECIPE_CATACOMBS] = catacombs_lay_out,
};

static bool takes_patch(const struct draft *draft, struct point at)
{
    return draft_can_change(draft, at) && draft_at(draft, at)->ground == GROUND_ROOM;
}

/* A random walk that keeps to the room it starts in. Cells are tall, so it strays more sideways. */
static void spread_patch(struct draft *draft, const struct thing *terrain, struct point at)
{
    static const enum direction strides[] = {DIRECTION_NORTH, DIRECTION_EAST, DIRECTION_EAST,
                                             DIRECTION_SOUTH, DIRECTION_WEST, DIRECTION_WEST};
    enum ground ground = recipe_is_safe_ground(terrain) ? GROUND_ROOM : GROUND_OBSTACLE;
    for (int left = random_between(&draft->random, PATCH_MIN_STEPS, PATCH_MAX_STEPS); left > 0;
         left--) {
        draft_paint(draft, at, ground, terrain);
        struct point next =
            point_step(at, strides[random_below(&draft->random, COUNT_OF(strides))]);
        if (takes_patch(draft, next) ||
            (draft_can_change(draft, next) && draft_at(draft, next)->terrain == terrain))
            at = next;
    }
}

static void add_patch(struct draft *draft, const struct thing *terrain)
{
    for (int attempt = 0; attempt < PATCH_ATTEMPTS; attempt++) {
        struct point at = draft_random_area(draft, (struct size){1, 1}).origin;
        if (takes_patch(draft, at)) {
            spread_patch(draft, terrain, at);
            return;
        }
    }
}

static int count_free(const struct draft *draft)
{
    int count = 0;
    for (int i = 0; i < draft_cell_count(draft); i++)
        count += draft->cells[i].ground == GROUND_ROOM;
    return count;
}

static void ensure_room(struct draft *draft)
{
    while (count_free(draft) < draft_cell_count(draft) / MIN_FREE_SHARE)
        draft_paint_oval(draft, draft_random_area(draft, clearing), GROUND_ROOM);
}

static bool can_be_seen_into(const struct draft_cell *cell)
{
    return draft_is_open(cell) || (cell->terrain != NULL && !cell->terrain->terrain.opaque);
}

/* Rock is wall where it could be seen, and elsewhere stays void. */
static void wall_in(struct draft *draft, struct point at)
{
    for (enum direction direction = DIRECTION_NORTH; direction < DIRECTION_COUNT; direction++) {
        struct point next = point_step(at, direction);
        const struct draft_cell *cell = draft_at(draft, next);
        if (cell->terrain == NULL && !draft_is_open(cell))
            level_set_terrain(draft->level, next, draft->recipe->wall);
    }
}

static void write_terrain(struct draft *draft)
{
    for (int i = 0; i < draft_cell_count(draft); i++) {
        const struct draft_cell *cell = &draft->cells[i];
        struct point at = draft_point(draft, i);
        if (cell->terrain != NULL)
            level_set_terrain(draft->level, at, cell->terrain);
        else if (draft_is_open(cell))
            level_set_terrain(draft->level, at, draft->recipe->floor);
        if (can_be_seen_into(cell))
            wall_in(draft, at);
    }
}

struct level *generate_level(const struct world *world, const struct level_plan *plan,
                             const struct seed *seed)
{
    assert(plan->recipe != NULL);

    const struct recipe *recipe = plan->recipe;
    size_t count = (size_t)recipe->size.width * (size_t)recipe->size.height;
    char *purpose = xasprintf("level %s", plan->id);
    struct draft draft = {
        .world = world,
        .recipe = recipe,
        .size = recipe->size,
        .cells = xcalloc(count, sizeof *draft.cells),
        .steps = xcalloc(count, sizeof *draft.steps),
        .queue = xcalloc(count, sizeof *draft.queue),
        .random = random_stream(seed, purpose, (uint64_t)recipe->depth),
        .level = level_create(recipe->size, &world->catalogue),
    };

    const struct vault *vault = stamp_vault(&draft);
    layouts[recipe->layout](&draft);
    for (int i = 0; i < recipe->patches.count; i++)
        add_patch(&draft, recipe->patches.all[i]);
    ensure_room(&draft);
    corridors_dig(&draft);
    populate_draft(&draft, plan, vault);
    write_terrain(&draft);
    level_finish(draft.level);

    free(draft.cells);
    free(draft.steps);
    free(draft.queue);
    free(purpose);
    return draft.level;
}

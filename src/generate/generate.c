#include "generate/generate.h"

#include "generate/canvas.h"
#include "world/world.h"

enum { PATCH_LEAST_STEPS = 25, PATCH_MOST_STEPS = 70, PATCH_ATTEMPTS = 50 };

/* Whatever layout and patches leave, one site in so many is free for stairs and all the rest. */
enum { LEAST_FREE_SHARE = 12 };

static const struct size clearing = {7, 3};

static void (*const layouts[LAYOUT_COUNT])(struct canvas *) = {
    [LAYOUT_ROOMS] = generate_rooms,
    [LAYOUT_CAVES] = generate_caves,
    [LAYOUT_BEACONS] = generate_beacons,
    [LAYOUT_CATACOMBS] = generate_catacombs,
};

static bool takes_patch(const struct canvas *canvas, struct point at)
{
    return canvas_can_change(canvas, at) && canvas_site(canvas, at)->ground == GROUND_ROOM;
}

/* A random walk that keeps to the room it starts in. Cells are tall, so it strays more sideways. */
static void spread_patch(struct canvas *canvas, const struct thing *terrain, struct point at)
{
    static const enum direction strides[] = {DIRECTION_NORTH, DIRECTION_EAST, DIRECTION_EAST,
                                             DIRECTION_SOUTH, DIRECTION_WEST, DIRECTION_WEST};
    enum ground ground = recipe_is_safe_ground(terrain) ? GROUND_ROOM : GROUND_OBSTACLE;
    for (int left = random_between(&canvas->random, PATCH_LEAST_STEPS, PATCH_MOST_STEPS); left > 0;
         left--) {
        canvas_paint(canvas, at, ground, terrain);
        struct point next =
            point_step(at, strides[random_below(&canvas->random, COUNT_OF(strides))]);
        if (takes_patch(canvas, next) ||
            (canvas_can_change(canvas, next) && canvas_site(canvas, next)->terrain == terrain))
            at = next;
    }
}

static void add_patch(struct canvas *canvas, const struct thing *terrain)
{
    for (int attempt = 0; attempt < PATCH_ATTEMPTS; attempt++) {
        struct point at = canvas_random_area(canvas, (struct size){1, 1}).origin;
        if (takes_patch(canvas, at)) {
            spread_patch(canvas, terrain, at);
            return;
        }
    }
}

static int count_free(const struct canvas *canvas)
{
    int count = 0;
    for (int i = 0; i < canvas_site_count(canvas); i++)
        count += canvas->sites[i].ground == GROUND_ROOM;
    return count;
}

static void ensure_room(struct canvas *canvas)
{
    while (count_free(canvas) < canvas_site_count(canvas) / LEAST_FREE_SHARE)
        canvas_paint_oval(canvas, canvas_random_area(canvas, clearing), GROUND_ROOM);
}

static bool can_be_seen_into(const struct site *site)
{
    return canvas_is_open(site) || (site->terrain && !site->terrain->terrain.opaque);
}

/* Rock is wall where it could be seen, and elsewhere stays void. */
static void wall_in(struct canvas *canvas, struct point at)
{
    for (enum direction direction = DIRECTION_NORTH; direction < DIRECTION_COUNT; direction++) {
        struct point next = point_step(at, direction);
        const struct site *site = canvas_site(canvas, next);
        if (!site->terrain && !canvas_is_open(site))
            level_set_terrain(canvas->level, next, canvas->recipe->wall);
    }
}

static void write_terrain(struct canvas *canvas)
{
    for (int i = 0; i < canvas_site_count(canvas); i++) {
        const struct site *site = &canvas->sites[i];
        struct point at = canvas_point(canvas, i);
        if (site->terrain)
            level_set_terrain(canvas->level, at, site->terrain);
        else if (canvas_is_open(site))
            level_set_terrain(canvas->level, at, canvas->recipe->floor);
        if (can_be_seen_into(site))
            wall_in(canvas, at);
    }
}

struct level *generate_level(const struct world *world, const struct level_plan *plan,
                             const struct seed *seed)
{
    const struct recipe *recipe = plan->recipe;
    size_t count = (size_t)recipe->size.width * (size_t)recipe->size.height;
    char *purpose = xasprintf("level %s", plan->id);
    struct canvas canvas = {
        .world = world,
        .recipe = recipe,
        .size = recipe->size,
        .sites = xcalloc(count, sizeof *canvas.sites),
        .steps = xcalloc(count, sizeof *canvas.steps),
        .queue = xcalloc(count, sizeof *canvas.queue),
        .random = random_stream(seed, purpose, (uint64_t)recipe->depth),
        .level = level_create(recipe->size, &world->catalogue),
    };

    const struct vault *vault = generate_vault(&canvas);
    layouts[recipe->layout](&canvas);
    for (int i = 0; i < recipe->patches.count; i++)
        add_patch(&canvas, recipe->patches.all[i]);
    ensure_room(&canvas);
    generate_ways(&canvas);
    generate_stock(&canvas, plan, vault);
    write_terrain(&canvas);
    level_finish(canvas.level);

    free(canvas.sites);
    free(canvas.steps);
    free(canvas.queue);
    free(purpose);
    return canvas.level;
}

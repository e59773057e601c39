/* Digs until every open site can be walked to, then adds loops and hangs doors. */
#include "generate/canvas.h"
#include "world/world.h"

enum { SITES_PER_LOOP = 180, LONGEST_SHORTCUT = 16, LEAST_SAVING = 20, DOOR_CHANCE = 65 };

static int random_open_site(struct canvas *canvas)
{
    for (;;) {
        int index = random_below(&canvas->random, canvas_site_count(canvas));
        if (canvas_is_open(&canvas->sites[index]))
            return index;
    }
}

static bool can_dig(const struct canvas *canvas, int index)
{
    return !canvas_is_open(&canvas->sites[index]) &&
           canvas_can_change(canvas, canvas_point(canvas, index));
}

static void dig(struct canvas *canvas, int index)
{
    canvas->sites[index] = (struct site){.ground = GROUND_PASSAGE};
}

/* Digs back from a site that find_nearest_stray gave, turning only where it must. */
static void dig_back(struct canvas *canvas, int index)
{
    int side = 0;
    while (canvas->steps[index] > 1) {
        while (canvas->steps[index + canvas_stride(canvas, side)] != canvas->steps[index] - 1)
            side = (side + 1) % CANVAS_SIDES;
        index += canvas_stride(canvas, side);
        dig(canvas, index);
    }
}

/*
 * Spreads through the rock from the `count` sites of the last flood, and gives an open site that
 * the flood missed: one of the nearest, at random. CANVAS_UNREACHED if there is none.
 */
static int find_nearest_stray(struct canvas *canvas, int count)
{
    int stray = CANVAS_UNREACHED, candidates = 0;
    for (int i = 0; i < count; i++)
        canvas->steps[canvas->queue[i]] = 0;
    for (int head = 0; head < count; head++) {
        int here = canvas->queue[head];
        if (candidates > 0 && canvas->steps[here] >= canvas->steps[stray])
            break;
        for (int side = 0; side < CANVAS_SIDES; side++) {
            int next = here + canvas_stride(canvas, side);
            bool open = canvas_is_open(&canvas->sites[next]);
            if (canvas->steps[next] != CANVAS_UNREACHED || !(open || can_dig(canvas, next)))
                continue;
            canvas->steps[next] = canvas->steps[here] + 1;
            if (!open)
                canvas->queue[count++] = next;
            else if (random_below(&canvas->random, ++candidates) == 0)
                stray = next;
        }
    }
    return stray;
}

static void join_all(struct canvas *canvas)
{
    int from = random_open_site(canvas);
    for (;;) {
        int stray = find_nearest_stray(canvas, canvas_flood(canvas, from));
        if (stray == CANVAS_UNREACHED)
            return;
        dig_back(canvas, stray);
    }
}

/* A straight tunnel from an open site to another. */
struct shortcut {
    int from, stride, length;
    int saving; /* at least this many steps */
};

/* Saves nothing unless it ends in the open. It must not strip the wall off a built room. */
static struct shortcut measure_shortcut(const struct canvas *canvas, int from, int side)
{
    struct shortcut shortcut = {.from = from, .stride = canvas_stride(canvas, side)};
    int across = canvas_stride(canvas, (side + 1) % CANVAS_SIDES);
    int index = from + shortcut.stride;
    bool may_graze = canvas->recipe->layout == LAYOUT_CAVES;
    while (shortcut.length < LONGEST_SHORTCUT && can_dig(canvas, index) &&
           (may_graze || (!canvas_is_open(&canvas->sites[index + across]) &&
                          !canvas_is_open(&canvas->sites[index - across])))) {
        shortcut.length++;
        index += shortcut.stride;
    }
    if (canvas_is_open(&canvas->sites[index]))
        shortcut.saving = abs(canvas->steps[index] - canvas->steps[from]) - shortcut.length;
    return shortcut;
}

static void add_loop(struct canvas *canvas)
{
    struct shortcut best = {.saving = LEAST_SAVING};
    int count = canvas_flood(canvas, random_open_site(canvas));
    for (int i = 0; i < count; i++) {
        /* The other two sides would find the same tunnels from their far ends. */
        for (int side = 0; side < CANVAS_SIDES / 2; side++) {
            struct shortcut shortcut = measure_shortcut(canvas, canvas->queue[i], side);
            if (shortcut.saving > best.saving)
                best = shortcut;
        }
    }
    for (int i = 1; i <= best.length; i++)
        dig(canvas, best.from + i * best.stride);
}

/* Of a corridor too short for two doors, only the first end gets one. */
static bool leads_on(const struct site *site, int stride)
{
    return canvas_is_open(&site[stride]) && !site[stride].taken && !site[2 * stride].taken;
}

static bool is_doorway(const struct canvas *canvas, const struct site *site)
{
    for (int side = 0; side < CANVAS_SIDES; side++) {
        int along = canvas_stride(canvas, side);
        int across = canvas_stride(canvas, (side + 1) % CANVAS_SIDES);
        if (site[along].ground == GROUND_ROOM && leads_on(site, -along) &&
            site[across].ground == GROUND_ROCK && site[-across].ground == GROUND_ROCK)
            return true;
    }
    return false;
}

static void hang_doors(struct canvas *canvas)
{
    const struct thing *door = catalogue_terrain(&canvas->world->catalogue, TERRAIN_CLOSED_DOOR);
    for (int i = 0; i < canvas_site_count(canvas); i++) {
        struct site *site = &canvas->sites[i];
        if (site->ground == GROUND_PASSAGE && !site->taken && is_doorway(canvas, site) &&
            random_chance(&canvas->random, DOOR_CHANCE))
            *site = (struct site){.terrain = door, .ground = GROUND_PASSAGE, .taken = true};
    }
}

void generate_ways(struct canvas *canvas)
{
    join_all(canvas);
    for (int i = 0; i < canvas_site_count(canvas) / SITES_PER_LOOP; i++)
        add_loop(canvas);
    if (canvas->recipe->layout != LAYOUT_CAVES)
        hang_doors(canvas);
}

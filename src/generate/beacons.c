/*
 * Islands in a gulf, most with a lamp, joined by unlit bridges. Little blocks the view, so one
 * steers by far lights, and whoever carries a flame is seen from all sides.
 */
#include "generate/canvas.h"

enum { ATTEMPTS = 300, GAP = 2, LAMP_CHANCE = 60, TOWER_CHANCE = 30 };
enum { RAGGED_EDGE = 2, LEDGE_WIDTH = 4 };

/* Half heights: an island is odd both ways, and so has a centre. */
enum { LEAST_RADIUS = 1, MOST_RADIUS = 3 };

static void paint_gulf(struct canvas *canvas)
{
    int top = 0, bottom = 0;
    for (int x = 1; x < canvas->size.width - 1; x++) {
        int rounding = max_int(0, RAGGED_EDGE + 2 - min_int(x, canvas->size.width - 1 - x));
        if (x % LEDGE_WIDTH == 0) {
            top = clamp_int(top + random_between(&canvas->random, -1, 1), 0, RAGGED_EDGE);
            bottom = clamp_int(bottom + random_between(&canvas->random, -1, 1), 0, RAGGED_EDGE);
        }
        for (int y = 1 + top + rounding; y < canvas->size.height - 1 - bottom - rounding; y++)
            canvas_paint(canvas, (struct point){x, y}, GROUND_OBSTACLE, canvas->recipe->gulf);
    }
}

/* A tower is an island with a wall around it: the only cover there is. */
static void paint_island(struct canvas *canvas, struct area island)
{
    if (island.size.height / 2 == MOST_RADIUS && random_chance(&canvas->random, TOWER_CHANCE)) {
        canvas_paint_oval(canvas, island, GROUND_ROCK);
        island = (struct area){{island.origin.x + 2, island.origin.y + 1},
                               {island.size.width - 4, island.size.height - 2}};
    }
    canvas_paint_oval(canvas, island, GROUND_ROOM);
    if (random_chance(&canvas->random, LAMP_CHANCE))
        canvas_paint_lamp(canvas, area_centre(island));
}

void generate_beacons(struct canvas *canvas)
{
    paint_gulf(canvas);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        /* The large ones go first, while there is room for them. */
        int radius = attempt < ATTEMPTS / 2
                         ? random_between(&canvas->random, LEAST_RADIUS + 1, MOST_RADIUS)
                         : LEAST_RADIUS;
        int half_width = 2 * radius + random_between(&canvas->random, 0, 1);
        struct area island =
            canvas_random_area(canvas, (struct size){2 * half_width + 1, 2 * radius + 1});
        if (canvas_is_clear(canvas, island, GAP))
            paint_island(canvas, island);
    }
}

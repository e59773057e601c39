/*
 * Islands in a gulf, most with a lamp, joined by unlit bridges. Little blocks the view, so one
 * steers by far lights, and whoever carries a flame is seen from all sides.
 */
#include "generate/steps.h"

enum { ATTEMPTS = 300, GAP = 2, LAMP_CHANCE = 60, TOWER_CHANCE = 30 };
enum { RAGGED_EDGE = 2, LEDGE_WIDTH = 4 };

/* Half heights: an island is odd both ways, and so has a centre. */
enum { MIN_RADIUS = 1, MAX_RADIUS = 3 };

static void paint_gulf(struct draft *draft)
{
    int top = 0, bottom = 0;
    for (int x = 1; x < draft->size.width - 1; x++) {
        int rounding = max_int(0, RAGGED_EDGE + 2 - min_int(x, draft->size.width - 1 - x));
        if (x % LEDGE_WIDTH == 0) {
            top = clamp_int(top + random_between(&draft->random, -1, 1), 0, RAGGED_EDGE);
            bottom = clamp_int(bottom + random_between(&draft->random, -1, 1), 0, RAGGED_EDGE);
        }
        for (int y = 1 + top + rounding; y < draft->size.height - 1 - bottom - rounding; y++)
            draft_paint(draft, (struct point){x, y}, GROUND_OBSTACLE, draft->recipe->gulf);
    }
}

/* A tower is an island with a wall around it: the only cover there is. */
static void paint_island(struct draft *draft, struct area island)
{
    if (island.size.height / 2 == MAX_RADIUS && random_chance(&draft->random, TOWER_CHANCE)) {
        draft_paint_oval(draft, island, GROUND_ROCK);
        island = (struct area){{island.origin.x + 2, island.origin.y + 1},
                               {island.size.width - 4, island.size.height - 2}};
    }
    draft_paint_oval(draft, island, GROUND_ROOM);
    if (random_chance(&draft->random, LAMP_CHANCE))
        draft_paint_lamp(draft, area_centre(island));
}

void beacons_lay_out(struct draft *draft)
{
    paint_gulf(draft);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        /* The large ones go first, while there is room for them. */
        int radius = attempt < ATTEMPTS / 2
                         ? random_between(&draft->random, MIN_RADIUS + 1, MAX_RADIUS)
                         : MIN_RADIUS;
        int half_width = 2 * radius + random_between(&draft->random, 0, 1);
        struct area island =
            draft_random_area(draft, (struct size){2 * half_width + 1, 2 * radius + 1});
        if (draft_is_clear(draft, island, GAP))
            paint_island(draft, island);
    }
}

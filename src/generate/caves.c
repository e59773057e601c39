/* Caves: noise, smoothed by letting each cell side with most of its neighbours. */
#include "generate/canvas.h"

enum { OPEN_CHANCE = 53, ROUNDS = 3, MAJORITY = 5, SMALLEST_CAVE = 10 };

static int count_open_around(const struct canvas *canvas, const bool *open, int index)
{
    int count = 0;
    for (int row = -1; row <= 1; row++) {
        const bool *middle = &open[index + row * canvas->size.width];
        count += middle[-1] + middle[0] + middle[1];
    }
    return count;
}

static void smooth(struct canvas *canvas, bool *open)
{
    for (int i = 0; i < canvas_site_count(canvas); i++)
        open[i] = canvas_is_open(&canvas->sites[i]);
    for (int y = 1; y < canvas->size.height - 1; y++) {
        for (int x = 1; x < canvas->size.width - 1; x++) {
            struct point at = {x, y};
            bool opens = count_open_around(canvas, open, canvas_index(canvas, at)) >= MAJORITY;
            canvas_paint(canvas, at, opens ? GROUND_ROOM : GROUND_ROCK, NULL);
        }
    }
}

/* A pocket of a few cells would only make a dead end of the tunnel dug to it. */
static void fill_pockets(struct canvas *canvas, bool *measured)
{
    for (int i = 0; i < canvas_site_count(canvas); i++)
        measured[i] = !canvas_is_open(&canvas->sites[i]);
    for (int i = 0; i < canvas_site_count(canvas); i++) {
        int count = measured[i] ? 0 : canvas_flood(canvas, i);
        for (int j = 0; j < count; j++) {
            measured[canvas->queue[j]] = true;
            if (count < SMALLEST_CAVE)
                canvas_paint(canvas, canvas_point(canvas, canvas->queue[j]), GROUND_ROCK, NULL);
        }
    }
}

void generate_caves(struct canvas *canvas)
{
    bool *scratch = xcalloc((size_t)canvas_site_count(canvas), sizeof *scratch);
    for (int i = 0; i < canvas_site_count(canvas); i++) {
        if (random_chance(&canvas->random, OPEN_CHANCE))
            canvas_paint(canvas, canvas_point(canvas, i), GROUND_ROOM, NULL);
    }
    for (int round = 0; round < ROUNDS; round++)
        smooth(canvas, scratch);
    fill_pockets(canvas, scratch);
    free(scratch);
}

/* Caves: noise, smoothed by letting each cell side with most of its neighbours. */
#include "generate/steps.h"

enum { OPEN_CHANCE = 53, ROUNDS = 3, MAJORITY = 5, SMALLEST_CAVE = 10 };

static int count_open_around(const struct draft *draft, const bool *open, int index)
{
    int count = 0;
    for (int row = -1; row <= 1; row++) {
        const bool *middle = &open[index + row * draft->size.width];
        count += middle[-1] + middle[0] + middle[1];
    }
    return count;
}

static void smooth(struct draft *draft, bool *open)
{
    for (int i = 0; i < draft_cell_count(draft); i++)
        open[i] = draft_is_open(&draft->cells[i]);
    for (int y = 1; y < draft->size.height - 1; y++) {
        for (int x = 1; x < draft->size.width - 1; x++) {
            struct point at = {x, y};
            bool opens = count_open_around(draft, open, draft_index(draft, at)) >= MAJORITY;
            draft_paint(draft, at, opens ? GROUND_ROOM : GROUND_ROCK, NULL);
        }
    }
}

/* A pocket of a few cells would only make a dead end of the tunnel dug to it. */
static void fill_pockets(struct draft *draft, bool *measured)
{
    for (int i = 0; i < draft_cell_count(draft); i++)
        measured[i] = !draft_is_open(&draft->cells[i]);
    for (int i = 0; i < draft_cell_count(draft); i++) {
        int count = measured[i] ? 0 : draft_flood(draft, i);
        for (int j = 0; j < count; j++) {
            measured[draft->queue[j]] = true;
            if (count < SMALLEST_CAVE)
                draft_paint(draft, draft_point(draft, draft->queue[j]), GROUND_ROCK, NULL);
        }
    }
}

void caves_lay_out(struct draft *draft)
{
    bool *scratch = xcalloc((size_t)draft_cell_count(draft), sizeof *scratch);
    for (int i = 0; i < draft_cell_count(draft); i++) {
        if (random_chance(&draft->random, OPEN_CHANCE))
            draft_paint(draft, draft_point(draft, i), GROUND_ROOM, NULL);
    }
    for (int round = 0; round < ROUNDS; round++)
        smooth(draft, scratch);
    fill_pockets(draft, scratch);
    free(scratch);
}

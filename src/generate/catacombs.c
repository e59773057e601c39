/* A lattice of narrow galleries lined with niches, with a burial chamber at some crossings. */
#include "generate/steps.h"

enum { ACROSS_CHANCE = 65, DOWN_CHANCE = 45, NICHE_CHANCE = 35, CHAMBER_CHANCE = 45 };
enum { LAMP_CHANCE = 20 };

static const struct size spacing = {12, 6}, chamber = {7, 3};

static void paint_chamber(struct draft *draft, struct point centre)
{
    struct area area = {{centre.x - chamber.width / 2, centre.y - chamber.height / 2}, chamber};
    draft_paint_area(draft, area, GROUND_ROOM);
    if (random_chance(&draft->random, LAMP_CHANCE))
        draft_paint_lamp(draft, centre);
}

/* They keep clear of the chambers that either end may have. */
static void paint_niches(struct draft *draft, struct point from)
{
    int clearance = chamber.width / 2 + 2;
    for (int x = from.x + clearance; x <= from.x + spacing.width - clearance; x += 2)
        draft_paint_passage(draft, (struct point){x, from.y - 1}, (struct point){x, from.y + 1});
}

static void paint_crossing(struct draft *draft, struct point at, struct point last)
{
    if (at.x < last.x && random_chance(&draft->random, ACROSS_CHANCE)) {
        draft_paint_passage(draft, at, (struct point){at.x + spacing.width, at.y});
        if (random_chance(&draft->random, NICHE_CHANCE))
            paint_niches(draft, at);
    }
    if (at.y < last.y && random_chance(&draft->random, DOWN_CHANCE))
        draft_paint_passage(draft, at, (struct point){at.x, at.y + spacing.height});

    int exits = 0;
    for (int side = 0; side < DRAFT_SIDES; side++)
        exits += draft_is_open(draft_at(draft, at) + draft_stride(draft, side));
    /* A gallery that ends should end in something. */
    if (exits <= 1 || random_chance(&draft->random, CHAMBER_CHANCE))
        paint_chamber(draft, at);
}

void catacombs_lay_out(struct draft *draft)
{
    struct size span = {draft->size.width - 2 - chamber.width,
                        draft->size.height - 2 - chamber.height};
    span.width -= span.width % spacing.width;
    span.height -= span.height % spacing.height;
    struct point first = {(draft->size.width - span.width) / 2,
                          (draft->size.height - span.height) / 2};
    struct point last = {first.x + span.width, first.y + span.height};
    for (int y = first.y; y <= last.y; y += spacing.height) {
        for (int x = first.x; x <= last.x; x += spacing.width)
            paint_crossing(draft, (struct point){x, y}, last);
    }
}

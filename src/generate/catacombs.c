/* A lattice of narrow galleries lined with niches, with a burial chamber at some crossings. */
#include "generate/canvas.h"

enum { ACROSS_CHANCE = 65, DOWN_CHANCE = 45, NICHE_CHANCE = 35, CHAMBER_CHANCE = 45 };
enum { LAMP_CHANCE = 20 };

static const struct size spacing = {12, 6}, chamber = {7, 3};

static void paint_chamber(struct canvas *canvas, struct point centre)
{
    struct area area = {{centre.x - chamber.width / 2, centre.y - chamber.height / 2}, chamber};
    canvas_paint_area(canvas, area, GROUND_ROOM);
    if (random_chance(&canvas->random, LAMP_CHANCE))
        canvas_paint_lamp(canvas, centre);
}

/* They keep clear of the chambers that either end may have. */
static void paint_niches(struct canvas *canvas, struct point from)
{
    int clearance = chamber.width / 2 + 2;
    for (int x = from.x + clearance; x <= from.x + spacing.width - clearance; x += 2)
        canvas_paint_passage(canvas, (struct point){x, from.y - 1}, (struct point){x, from.y + 1});
}

static void paint_crossing(struct canvas *canvas, struct point at, struct point last)
{
    if (at.x < last.x && random_chance(&canvas->random, ACROSS_CHANCE)) {
        canvas_paint_passage(canvas, at, (struct point){at.x + spacing.width, at.y});
        if (random_chance(&canvas->random, NICHE_CHANCE))
            paint_niches(canvas, at);
    }
    if (at.y < last.y && random_chance(&canvas->random, DOWN_CHANCE))
        canvas_paint_passage(canvas, at, (struct point){at.x, at.y + spacing.height});

    int ways = 0;
    for (int side = 0; side < CANVAS_SIDES; side++)
        ways += canvas_is_open(canvas_site(canvas, at) + canvas_stride(canvas, side));
    /* A gallery that ends should end in something. */
    if (ways <= 1 || random_chance(&canvas->random, CHAMBER_CHANCE))
        paint_chamber(canvas, at);
}

void generate_catacombs(struct canvas *canvas)
{
    struct size span = {canvas->size.width - 2 - chamber.width,
                        canvas->size.height - 2 - chamber.height};
    span.width -= span.width % spacing.width;
    span.height -= span.height % spacing.height;
    struct point first = {(canvas->size.width - span.width) / 2,
                          (canvas->size.height - span.height) / 2};
    struct point last = {first.x + span.width, first.y + span.height};
    for (int y = first.y; y <= last.y; y += spacing.height) {
        for (int x = first.x; x <= last.x; x += spacing.width)
            paint_crossing(canvas, (struct point){x, y}, last);
    }
}

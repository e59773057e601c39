/* Built rooms of several shapes, far enough apart to leave corridors between them. */
#include "generate/canvas.h"

enum { ATTEMPTS = 1000, GAP = 3, LAMP_CHANCE = 25, PILLAR_SPACING = 4 };

/* Half sizes: every room is odd both ways, and so has a centre. */
static const struct size least = {2, 1}, most = {9, 4};

/* The corners are cut by so many cells. */
static void paint_notched(struct canvas *canvas, struct area room, struct size notch)
{
    struct area tall = {{room.origin.x + notch.width, room.origin.y},
                        {room.size.width - 2 * notch.width, room.size.height}};
    struct area wide = {{room.origin.x, room.origin.y + notch.height},
                        {room.size.width, room.size.height - 2 * notch.height}};
    canvas_paint_area(canvas, tall, GROUND_ROOM);
    canvas_paint_area(canvas, wide, GROUND_ROOM);
}

static void paint_plain(struct canvas *canvas, struct area room)
{
    canvas_paint_area(canvas, room, GROUND_ROOM);
}

static void paint_octagon(struct canvas *canvas, struct area room)
{
    paint_notched(canvas, room, (struct size){2, 1});
}

static void paint_cross(struct canvas *canvas, struct area room)
{
    paint_notched(canvas, room, (struct size){room.size.width / 3, room.size.height / 3});
}

static void paint_round(struct canvas *canvas, struct area room)
{
    canvas_paint_oval(canvas, room, GROUND_ROOM);
}

static void paint_colonnade(struct canvas *canvas, struct area room)
{
    int centre = area_centre(room).x;
    int rows[] = {room.origin.y + 1, room.origin.y + room.size.height - 2};
    paint_plain(canvas, room);
    for (int out = PILLAR_SPACING / 2; out < room.size.width / 2; out += PILLAR_SPACING) {
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            canvas_paint(canvas, (struct point){centre - out, rows[i]}, GROUND_OBSTACLE, NULL);
            canvas_paint(canvas, (struct point){centre + out, rows[i]}, GROUND_OBSTACLE, NULL);
        }
    }
}

static void paint_room(struct canvas *canvas, struct area room)
{
    static void (*const shapes[])(struct canvas *, struct area) = {
        paint_plain, paint_octagon, paint_cross, paint_round, paint_colonnade};
    if (room.size.height / 2 == least.height || room.size.width / 2 == least.width) {
        paint_plain(canvas, room);
        return;
    }
    shapes[random_below(&canvas->random, COUNT_OF(shapes))](canvas, room);
    if (random_chance(&canvas->random, LAMP_CHANCE))
        canvas_paint_lamp(canvas, area_centre(room));
}

void generate_rooms(struct canvas *canvas)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        int half_height = random_between(&canvas->random, least.height, most.height);
        int half_width = random_between(&canvas->random, half_height + 1,
                                        min_int(2 * half_height + 2, most.width));
        struct area room =
            canvas_random_area(canvas, (struct size){2 * half_width + 1, 2 * half_height + 1});
        if (canvas_is_clear(canvas, room, GAP))
            paint_room(canvas, room);
    }
}

/* Built rooms of several shapes, far enough apart to leave corridors between them. */
#include "generate/steps.h"

enum { ATTEMPTS = 1000, GAP = 3, LAMP_CHANCE = 25, PILLAR_SPACING = 4 };

/* Half sizes: every room is odd both ways, and so has a centre. */
static const struct size min = {2, 1}, max = {9, 4};

/* The corners are cut by so many cells. */
static void paint_notched(struct draft *draft, struct area room, struct size notch)
{
    struct area tall = {{room.origin.x + notch.width, room.origin.y},
                        {room.size.width - 2 * notch.width, room.size.height}};
    struct area wide = {{room.origin.x, room.origin.y + notch.height},
                        {room.size.width, room.size.height - 2 * notch.height}};
    draft_paint_area(draft, tall, GROUND_ROOM);
    draft_paint_area(draft, wide, GROUND_ROOM);
}

static void paint_plain(struct draft *draft, struct area room)
{
    draft_paint_area(draft, room, GROUND_ROOM);
}

static void paint_octagon(struct draft *draft, struct area room)
{
    paint_notched(draft, room, (struct size){2, 1});
}

static void paint_cross(struct draft *draft, struct area room)
{
    paint_notched(draft, room, (struct size){room.size.width / 3, room.size.height / 3});
}

static void paint_round(struct draft *draft, struct area room)
{
    draft_paint_oval(draft, room, GROUND_ROOM);
}

static void paint_colonnade(struct draft *draft, struct area room)
{
    int centre = area_centre(room).x;
    int rows[] = {room.origin.y + 1, room.origin.y + room.size.height - 2};
    paint_plain(draft, room);
    for (int out = PILLAR_SPACING / 2; out < room.size.width / 2; out += PILLAR_SPACING) {
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            draft_paint(draft, (struct point){centre - out, rows[i]}, GROUND_OBSTACLE, NULL);
            draft_paint(draft, (struct point){centre + out, rows[i]}, GROUND_OBSTACLE, NULL);
        }
    }
}

static void paint_room(struct draft *draft, struct area room)
{
    static void (*const shapes[])(struct draft *, struct area) = {
        paint_plain, paint_octagon, paint_cross, paint_round, paint_colonnade};
    if (room.size.height / 2 == min.height || room.size.width / 2 == min.width) {
        paint_plain(draft, room);
        return;
    }
    shapes[random_below(&draft->random, COUNT_OF(shapes))](draft, room);
    if (random_chance(&draft->random, LAMP_CHANCE))
        draft_paint_lamp(draft, area_centre(room));
}

void rooms_lay_out(struct draft *draft)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        int half_height = random_between(&draft->random, min.height, max.height);
        int half_width = random_between(&draft->random, half_height + 1,
                                        min_int(2 * half_height + 2, max.width));
        struct area room =
            draft_random_area(draft, (struct size){2 * half_width + 1, 2 * half_height + 1});
        if (draft_is_clear(draft, room, GAP))
            paint_room(draft, room);
    }
}

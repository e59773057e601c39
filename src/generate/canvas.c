#include "generate/canvas.h"

bool canvas_can_change(const struct canvas *canvas, struct point at)
{
    return at.x > 0 && at.y > 0 && at.x < canvas->size.width - 1 &&
           at.y < canvas->size.height - 1 && !canvas_site(canvas, at)->taken;
}

void canvas_paint(struct canvas *canvas, struct point at, enum ground ground,
                  const struct thing *terrain)
{
    if (canvas_can_change(canvas, at))
        *canvas_site(canvas, at) = (struct site){.terrain = terrain, .ground = ground};
}

void canvas_paint_area(struct canvas *canvas, struct area area, enum ground ground)
{
    for (int y = 0; y < area.size.height; y++) {
        for (int x = 0; x < area.size.width; x++)
            canvas_paint(canvas, point_add(area.origin, (struct point){x, y}), ground, NULL);
    }
}

void canvas_paint_oval(struct canvas *canvas, struct area area, enum ground ground)
{
    long long width = area.size.width, height = area.size.height;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            /* From the centre, scaled so that the rim lies at width * height either way. */
            long long across = (2 * x + 1 - width) * height, down = (2 * y + 1 - height) * width;
            if (across * across + down * down <= width * width * height * height)
                canvas_paint(canvas, point_add(area.origin, (struct point){x, y}), ground, NULL);
        }
    }
}

void canvas_paint_passage(struct canvas *canvas, struct point from, struct point to)
{
    for (;;) {
        if (canvas_can_change(canvas, from) && !canvas_is_open(canvas_site(canvas, from)))
            canvas_paint(canvas, from, GROUND_PASSAGE, NULL);
        if (from.x != to.x)
            from.x += from.x < to.x ? 1 : -1;
        else if (from.y != to.y)
            from.y += from.y < to.y ? 1 : -1;
        else
            return;
    }
}

void canvas_paint_lamp(struct canvas *canvas, struct point at)
{
    if (canvas->recipe->lamp)
        canvas_paint(canvas, at, GROUND_OBSTACLE, canvas->recipe->lamp);
}

struct area canvas_random_area(struct canvas *canvas, struct size size)
{
    int x = random_between(&canvas->random, 1, canvas->size.width - 1 - size.width);
    int y = random_between(&canvas->random, 1, canvas->size.height - 1 - size.height);
    return (struct area){{x, y}, size};
}

bool canvas_is_clear(const struct canvas *canvas, struct area area, int gap)
{
    int right = min_int(area.origin.x + area.size.width + gap, canvas->size.width);
    int bottom = min_int(area.origin.y + area.size.height + gap, canvas->size.height);
    for (int y = max_int(area.origin.y - gap, 0); y < bottom; y++) {
        for (int x = max_int(area.origin.x - gap, 0); x < right; x++) {
            const struct site *site = canvas_site(canvas, (struct point){x, y});
            if (canvas_is_open(site) || site->ground == GROUND_VAULT)
                return false;
        }
    }
    return true;
}

int canvas_flood(struct canvas *canvas, int from)
{
    int count = 0;
    for (int i = 0; i < canvas_site_count(canvas); i++)
        canvas->steps[i] = CANVAS_UNREACHED;
    canvas->steps[from] = 0;
    canvas->queue[count++] = from;
    for (int head = 0; head < count; head++) {
        int here = canvas->queue[head];
        for (int side = 0; side < CANVAS_SIDES; side++) {
            int next = here + canvas_stride(canvas, side);
            if (canvas->steps[next] == CANVAS_UNREACHED && canvas_is_open(&canvas->sites[next])) {
                canvas->steps[next] = canvas->steps[here] + 1;
                canvas->queue[count++] = next;
            }
        }
    }
    return count;
}

bool canvas_can_block(const struct canvas *canvas, struct point at)
{
    int runs = 0;
    bool was_open = canvas_is_open(canvas_site(canvas, point_step(at, DIRECTION_NORTH_WEST)));
    for (enum direction direction = DIRECTION_NORTH; direction < DIRECTION_COUNT; direction++) {
        bool open = canvas_is_open(canvas_site(canvas, point_step(at, direction)));
        runs += open && !was_open;
        was_open = open;
    }
    return runs <= 1;
}

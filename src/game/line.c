#include "game/line.h"

struct point line_point(struct point from, struct point to, int step)
{
    struct point span = point_subtract(to, from);
    int length = point_distance(from, to);
    return (struct point){from.x + floor_divide(2 * span.x * step + length, 2 * length),
                          from.y + floor_divide(2 * span.y * step + length, 2 * length)};
}

bool line_is_clear(const struct stage *stage, struct point from, struct point to)
{
    for (int step = point_distance(from, to) - 1; step > 0; step--) {
        if (stage_terrain(stage, line_point(from, to, step))->terrain.opaque)
            return false;
    }
    return true;
}

/* Rectangles of cells. One without width or height is empty, wherever its corner is. */
#pragma once

#include "base/geometry.h"

struct box {
    struct point corner; /* top-left */
    struct size size;
};

static inline bool box_is_empty(struct box box)
{
    return box.size.width <= 0 || box.size.height <= 0;
}

/* The point just past the bottom-right cell, in both directions. */
static inline struct point box_end(struct box box)
{
    return (struct point){box.corner.x + box.size.width, box.corner.y + box.size.height};
}

static inline struct box box_between(struct point corner, struct point end)
{
    return (struct box){corner, {end.x - corner.x, end.y - corner.y}};
}

/* The cells within `radius` steps of a point. */
static inline struct box box_around(struct point centre, int radius)
{
    return (struct box){{centre.x - radius, centre.y - radius}, {2 * radius + 1, 2 * radius + 1}};
}

static inline struct box box_widened(struct box box, int margin)
{
    return (struct box){{box.corner.x - margin, box.corner.y - margin},
                        {box.size.width + 2 * margin, box.size.height + 2 * margin}};
}

/* The smallest box that holds both. */
static inline struct box box_union(struct box a, struct box b)
{
    if (box_is_empty(a) || box_is_empty(b))
        return box_is_empty(a) ? b : a;
    return box_between(
        (struct point){min_int(a.corner.x, b.corner.x), min_int(a.corner.y, b.corner.y)},
        (struct point){max_int(box_end(a).x, box_end(b).x), max_int(box_end(a).y, box_end(b).y)});
}

static inline struct box box_overlap(struct box a, struct box b)
{
    return box_between(
        (struct point){max_int(a.corner.x, b.corner.x), max_int(a.corner.y, b.corner.y)},
        (struct point){min_int(box_end(a).x, box_end(b).x), min_int(box_end(a).y, box_end(b).y)});
}

static inline bool box_contains(struct box box, struct point point)
{
    return point_inside(point_subtract(point, box.corner), box.size);
}

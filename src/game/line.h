/* Straight lines between cells, for throws, shots and blasts. */
#pragma once

#include "game/stage.h"

/* Division that rounds down, where C's rounds towards zero. `divisor` is positive. */
static inline int floor_divide(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

/* The cell that lies `step` steps along the line between two different points. */
struct point line_point(struct point from, struct point to, int step);

/* Whether no opaque cell lies on the line between the two. */
bool line_is_clear(const struct stage *stage, struct point from, struct point to);

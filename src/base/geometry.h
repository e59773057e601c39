/* Points, sizes and the eight directions. Coordinates grow right and down. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

struct point {
    int x, y;
};

struct size {
    int width, height;
};

/* Clockwise from north. Journals store these numbers. */
enum direction {
    DIRECTION_NORTH,
    DIRECTION_NORTH_EAST,
    DIRECTION_EAST,
    DIRECTION_SOUTH_EAST,
    DIRECTION_SOUTH,
    DIRECTION_SOUTH_WEST,
    DIRECTION_WEST,
    DIRECTION_NORTH_WEST,
    DIRECTION_COUNT
};

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline struct point point_add(struct point a, struct point b)
{
    return (struct point){a.x + b.x, a.y + b.y};
}

static inline struct point point_subtract(struct point a, struct point b)
{
    return (struct point){a.x - b.x, a.y - b.y};
}

static inline struct point point_step(struct point from, enum direction direction)
{
    static const struct point steps[DIRECTION_COUNT] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                        {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return point_add(from, steps[direction]);
}

/* The number of steps between two points, a diagonal counting as one. */
static inline int point_distance(struct point a, struct point b)
{
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

static inline bool point_inside(struct point point, struct size size)
{
    return point.x >= 0 && point.y >= 0 && point.x < size.width && point.y < size.height;
}

static inline bool size_equal(struct size a, struct size b)
{
    return a.width == b.width && a.height == b.height;
}

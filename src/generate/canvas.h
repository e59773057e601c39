/*
 * A level in the making, and the steps that make it. Private to generate*.c.
 *
 * The outermost cells are always rock, so the neighbours of any other cell exist. Ways are judged
 * by the four straight directions alone: nothing hangs on a diagonal gap that a player could miss.
 */
#pragma once

#include "generate/recipe.h"
#include "world/level.h"

enum ground {
    GROUND_ROCK,
    GROUND_ROOM,
    GROUND_PASSAGE,
    GROUND_OBSTACLE, /* no way may depend on it: a pillar, a chasm, a trap */
    GROUND_VAULT     /* never changed, and no way may depend on it */
};

struct site {
    const struct thing *terrain; /* NULL: the recipe's floor if it is open, else its wall */
    enum ground ground;
    bool taken; /* it stays as it is, and nothing more is put there */
};

struct canvas {
    const struct world *world;
    const struct recipe *recipe;
    struct size size;
    struct site *sites; /* row by row */
    int *steps;         /* for each site, from the last canvas_flood */
    int *queue;         /* the sites that it reached, nearest first */
    struct random random;
    struct level *level; /* takes the placements as they are made, and the terrain at the end */
};

struct area {
    struct point origin;
    struct size size;
};

enum { CANVAS_UNREACHED = -1, CANVAS_SIDES = 4 };

static inline int canvas_index(const struct canvas *canvas, struct point at)
{
    return at.y * canvas->size.width + at.x;
}

static inline struct point canvas_point(const struct canvas *canvas, int index)
{
    return (struct point){index % canvas->size.width, index / canvas->size.width};
}

static inline struct site *canvas_site(const struct canvas *canvas, struct point at)
{
    return &canvas->sites[canvas_index(canvas, at)];
}

static inline int canvas_site_count(const struct canvas *canvas)
{
    return canvas->size.width * canvas->size.height;
}

/* What to add to a site's index to reach its neighbour. Sides 0 and 2 face each other, as 1 and 3.
 */
static inline int canvas_stride(const struct canvas *canvas, int side)
{
    return canvas_index(canvas, point_step((struct point){0, 0}, (enum direction)(2 * side)));
}

static inline bool canvas_is_open(const struct site *site)
{
    return site->ground == GROUND_ROOM || site->ground == GROUND_PASSAGE;
}

/* False on the outermost cells and beyond, in the vault, and where a site is taken. */
bool canvas_can_change(const struct canvas *canvas, struct point at);

/* These leave alone what cannot be changed. */
void canvas_paint(struct canvas *canvas, struct point at, enum ground ground,
                  const struct thing *terrain);
void canvas_paint_area(struct canvas *canvas, struct area area, enum ground ground);
void canvas_paint_oval(struct canvas *canvas, struct area area, enum ground ground);

/* Across, then up or down. Room stays room. */
void canvas_paint_passage(struct canvas *canvas, struct point from, struct point to);

/* The recipe's lamp, if it has one. */
void canvas_paint_lamp(struct canvas *canvas, struct point at);

/* Somewhere inside the outermost cells, where that size must fit. */
struct area canvas_random_area(struct canvas *canvas, struct size size);

/* True if nothing is open or of the vault in the area, nor within `gap` cells of it. */
bool canvas_is_clear(const struct canvas *canvas, struct area area, int gap);

static inline struct point area_centre(struct area area)
{
    return point_add(area.origin, (struct point){area.size.width / 2, area.size.height / 2});
}

/* Fills `steps` and `queue` by walking the open sites from one of them. Gives how many there are.
 */
int canvas_flood(struct canvas *canvas, int from);

/* True if the open sites around this one would still be joined without it. */
bool canvas_can_block(const struct canvas *canvas, struct point at);

/* The steps, in their order. Each has a file of its name. */

/* Gives the vault that it placed, or NULL. Its keys are left for generate_stock. */
const struct vault *generate_vault(struct canvas *canvas);

/* A layout need not join up what it opens. */
void generate_rooms(struct canvas *canvas);
void generate_caves(struct canvas *canvas);
void generate_beacons(struct canvas *canvas);
void generate_catacombs(struct canvas *canvas);

/* Joins all open sites, then adds loops and doors. */
void generate_ways(struct canvas *canvas);

/* Stairs, keys, fixtures, traps, items and monsters. */
void generate_stock(struct canvas *canvas, const struct level_plan *plan,
                    const struct vault *vault);

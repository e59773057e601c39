/*
 * A draft is a level while it is being generated. Private to generate/.
 *
 * The outermost cells are always rock, so the neighbours of any other cell exist. Paths are judged
 * by the four straight directions alone, so none depends on a diagonal gap that a player could
 * miss.
 */
#pragma once

#include "base/random.h"
#include "world/world.h"

/* What a cell is to the generator. Rooms and passages are "open": paths lead through them. */
enum ground {
    GROUND_ROCK,
    GROUND_ROOM,
    GROUND_PASSAGE,
    GROUND_OBSTACLE, /* no path may depend on it: a pillar, a chasm, a trap */
    GROUND_VAULT     /* never changed, and no path may depend on it */
};

struct draft_cell {
    const struct thing *terrain; /* NULL: the recipe's floor for an open cell, else its wall */
    enum ground ground;
    bool taken; /* the cell is final: no painting changes it, and nothing more is put there */
};

struct draft {
    const struct world *world;
    const struct recipe *recipe;
    struct size size;
    struct draft_cell *cells; /* row by row */
    int *steps;               /* each cell's distance in the last draft_flood, or DRAFT_UNREACHED */
    int *queue;               /* the indexes of the cells that the flood reached, nearest first */
    struct random random;
    struct level *level; /* takes the placements as they are made, and the terrain at the end */
};

struct area {
    struct point origin;
    struct size size;
};

enum { DRAFT_UNREACHED = -1, DRAFT_SIDES = 4 };

static inline int draft_index(const struct draft *draft, struct point at)
{
    return at.y * draft->size.width + at.x;
}

static inline struct point draft_point(const struct draft *draft, int index)
{
    return (struct point){index % draft->size.width, index / draft->size.width};
}

static inline struct draft_cell *draft_at(const struct draft *draft, struct point at)
{
    return &draft->cells[draft_index(draft, at)];
}

static inline int draft_cell_count(const struct draft *draft)
{
    return draft->size.width * draft->size.height;
}

/* What to add to a cell's index to reach a neighbour: sides 0 to 3 are north, east, south, west. */
static inline int draft_stride(const struct draft *draft, int side)
{
    return draft_index(draft, point_step((struct point){0, 0}, (enum direction)(2 * side)));
}

static inline bool draft_is_open(const struct draft_cell *cell)
{
    return cell->ground == GROUND_ROOM || cell->ground == GROUND_PASSAGE;
}

/* False on the outermost cells and beyond, in the vault, and where a cell is taken. */
bool draft_can_change(const struct draft *draft, struct point at);

/* These leave alone what cannot be changed. */
void draft_paint(struct draft *draft, struct point at, enum ground ground,
                 const struct thing *terrain);
void draft_paint_area(struct draft *draft, struct area area, enum ground ground);
void draft_paint_oval(struct draft *draft, struct area area, enum ground ground);

/* An L-shaped passage: across, then up or down. Cells that are open already stay as they are. */
void draft_paint_passage(struct draft *draft, struct point from, struct point to);

/* Puts the recipe's lamp there, if the recipe has one. */
void draft_paint_lamp(struct draft *draft, struct point at);

/* A random area of that size, clear of the outermost cells. */
struct area draft_random_area(struct draft *draft, struct size size);

/* True if nothing is open or of the vault in the area, nor within `gap` cells of it. */
bool draft_is_clear(const struct draft *draft, struct area area, int gap);

static inline struct point area_centre(struct area area)
{
    return point_add(area.origin, (struct point){area.size.width / 2, area.size.height / 2});
}

/* Searches the open cells breadth first into `steps` and `queue`. Returns the number reached. */
int draft_flood(struct draft *draft, int from);

/* True if the open cells around this one would still be joined without it. */
bool draft_can_block(const struct draft *draft, struct point at);

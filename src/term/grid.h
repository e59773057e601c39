/*
 * A screenful of cells to draw into. Whatever is drawn outside it is clipped, a wide character is
 * never left in halves, and no control character can get in. A zeroed struct is an empty grid; its
 * holder calls grid_free.
 */
#pragma once

#include "base/box.h"
#include "term/cell.h"

#include <stddef.h>

/* Says that the cells in the first `width` columns of some rows moved since the last frame. */
struct grid_shift {
    int top, height, width;
    struct point by; /* {-1, 0} when the picture moved left, as it does on a step to the right */
};

enum { GRID_PATCHES_MAX = 6 };

struct grid {
    struct size size;
    bool utf8; /* without it, other characters are drawn as ASCII stand-ins: "ss" for U+00DF */
    bool east_asian; /* so are those whose width is then unsure. Set it after grid_reset */
    bool cursor_visible;
    struct point cursor;
    struct grid_shift shift; /* only a hint: a wrong one cannot spoil the picture */
    uint32_t *cells;         /* row after row */
    size_t capacity;

    /* In a partial frame only the patches are drawn, and all other cells mean nothing. */
    bool partial;
    int patch_count;
    struct box patches[GRID_PATCHES_MAX];
};

/* Starts a frame: all blank, no cursor, no shift. Allocates only to outgrow every earlier size. */
void grid_reset(struct grid *grid, struct size size, bool utf8);
void grid_free(struct grid *grid);

/* Starts a partial frame, which is the frame before it but for its patches. */
void grid_reset_partial(struct grid *grid, struct size size, bool utf8);

/*
 * Blanks a box to be drawn anew, unless the frame is whole and so is blank already. It lies inside
 * the grid, overlaps no other patch, and cuts no wide character of the frame before.
 */
void grid_add_patch(struct grid *grid, struct box box);

/*
 * Draws one character and returns the cells it takes, 1 or 2. One that cannot be shown becomes "?",
 * and a stand-in is cut to its first letter.
 */
int grid_put(struct grid *grid, struct point at, uint32_t character, struct style style);

/* Draws UTF-8 text in at most `width` cells, and returns how many it took. */
int grid_text(struct grid *grid, struct point at, int width, const char *text, struct style style);

/* The cells that text takes on this grid, where a stand-in may be longer than its character. */
int grid_text_width(const struct grid *grid, const char *text);
int grid_character_width(const struct grid *grid, uint32_t character);

/* Fills a rectangle with a narrow character. */
void grid_fill(struct grid *grid, struct point at, struct size size, uint32_t character,
               struct style style);

/*
 * The cells of a row inside the grid. Where speed matters, the cell_make of a printable narrow
 * character (ASCII unless `utf8`) may be stored here over a cell that is not part of a wide one.
 */
static inline uint32_t *grid_row(const struct grid *grid, int y)
{
    return grid->cells + (size_t)y * (size_t)grid->size.width;
}

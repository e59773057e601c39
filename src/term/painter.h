/*
 * Inside term/: the control sequences. Each function takes the shortest way from the cursor and pen
 * that the display remembers, and keeps those up to date; the display's cells are the caller's job.
 */
#pragma once

#include "term/display.h"

/* In the display's cursor: terminals differ on where it now is. */
enum { PAINTER_LOST = -1 };

/* The last byte of a sequence that takes a count and leaves the cursor where it is. */
enum edit {
    EDIT_INSERT_CELLS = '@',
    EDIT_ERASE_ROW_END = 'K',
    EDIT_INSERT_ROWS = 'L',
    EDIT_DELETE_ROWS = 'M',
    EDIT_DELETE_CELLS = 'P',
    EDIT_ERASE_CELLS = 'X',
};

void painter_move(struct display *display, struct point to, struct buffer *out);

/* Sends `length` of the display's own cells, which must all suit the pen of the first. */
void painter_draw(struct display *display, struct point at, int length, struct buffer *out);

/* The cells that an edit opens up are blank. Rows are edited from column 0. */
void painter_edit(struct display *display, struct point at, enum edit edit, int count,
                  struct buffer *out);

/* True if the cell looks right drawn with that pen: a space shows nothing of its colour. */
static inline bool painter_pen_suits(uint32_t pen, uint32_t cell)
{
    uint32_t matters = cell & ~(uint32_t)CELL_BACKGROUND_MASK ? CELL_STYLE_MASK
                                                              : CELL_BACKGROUND_MASK | CELL_REVERSE;
    return ((pen ^ cell) & matters) == 0;
}

static inline uint32_t *painter_row(const struct display *display, int y)
{
    return display->cells + (size_t)y * (size_t)display->size.width;
}

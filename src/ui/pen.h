/*
 * Writes text into a box, wrapping between words. What falls above or below the box is counted and
 * not drawn, so the same code measures, scrolls and draws. A pen owns and allocates nothing.
 */
#pragma once

#include "base/memory.h"
#include "ui/canvas.h"

struct pen {
    const struct canvas *canvas;
    struct box box;
    int skipped_rows;            /* scrolled out above the box */
    struct point at;             /* column and row in the text */
    int indent;                  /* where wrapped rows begin, until the line ends */
    int widest;                  /* of the rows so far */
    int focus_top, focus_bottom; /* rows that must not be scrolled away; -1 for none */
};

/* A key and what it does. A list of them ends with an empty one. */
struct choice {
    const char *key;
    const char *label;
};

struct pen pen_make(const struct canvas *canvas, struct box box);

/* The rows that have been written, drawn or not. */
int pen_rows(const struct pen *pen);

/* A newline in the text ends the line. */
void pen_text(struct pen *pen, enum ink ink, const char *text);
void pen_styled_text(struct pen *pen, struct style style, const char *text);

/* For short text: a few hundred bytes at most. */
void pen_printf(struct pen *pen, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

/* Cuts the text at `width` cells or the end of the row, instead of wrapping it. */
void pen_clipped(struct pen *pen, enum ink ink, int width, const char *text);

void pen_cell(struct pen *pen, uint32_t cell);
void pen_gauge(struct pen *pen, struct gauge gauge);

void pen_end_line(struct pen *pen);

/* Ends the line if it has begun and, unless nothing has been written, leaves an empty one. */
void pen_paragraph(struct pen *pen);
void pen_heading(struct pen *pen, const char *text);

/* Moves right to the column, or by one cell if it is already there. Wrapped rows line up with it.
 */
void pen_tab(struct pen *pen, int column);

/* Leaves a gap before something `width` cells wide, or starts a new row if it would not fit. */
void pen_make_room(struct pen *pen, int gap, int width);

void pen_choice(struct pen *pen, struct choice choice);
void pen_choices(struct pen *pen, const struct choice *choices);

/* Keeps this row in view, and pen_extend_focus those down to the present one if there is room. */
void pen_focus(struct pen *pen);
void pen_extend_focus(struct pen *pen);

void pen_place_cursor(const struct pen *pen);

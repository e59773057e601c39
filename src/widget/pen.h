/*
 * Writes text into a box, wrapping between words. What falls above or below the box is counted and
 * not drawn, so the same code measures, scrolls and draws. A pen owns and allocates nothing.
 */
#pragma once

#include "base/memory.h"
#include "widget/canvas.h"

struct pen {
    const struct canvas *canvas;
    struct box box;
    int skipped_rows;            /* scrolled out above the box */
    struct point at;             /* column and row in the text */
    int indent;                  /* where wrapped rows begin, until the line ends */
    int widest;                  /* the width of the widest row so far */
    int focus_top, focus_bottom; /* rows that a window keeps in view; -1 for none */
    uint32_t button;             /* the key that a click on the text stands for, or KEY_NONE */
    bool button_spans_lines;
};

/* A key and what it does, such as {"Esc", "back"}. An array of choices ends with {0}. */
struct choice {
    const char *key;
    const char *label;
};

struct pen pen_make(const struct canvas *canvas, struct box box);

/* The rows that have been written, drawn or not. */
int pen_rows(const struct pen *pen);

/*
 * A newline in the text ends the line. The name of a key in INK_KEY makes itself and the rest of
 * its line a button for that key; pen_styled_text never does.
 */
void pen_text(struct pen *pen, enum ink ink, const char *text);
void pen_styled_text(struct pen *pen, struct style style, const char *text);

/* The result is cut at 511 bytes; longer text needs pen_text. */
void pen_printf(struct pen *pen, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

/* Cuts the text at `width` cells or the end of the row, instead of wrapping it. */
void pen_clipped(struct pen *pen, enum ink ink, int width, const char *text);

/* Makes all that is written from now on a button for the key, until called with KEY_NONE. */
void pen_button(struct pen *pen, uint32_t key);

void pen_cell(struct pen *pen, uint32_t cell);
void pen_gauge(struct pen *pen, struct gauge gauge);

void pen_end_line(struct pen *pen);

/* Starts a paragraph: ends the line and leaves an empty one, except at the top of the text. */
void pen_paragraph(struct pen *pen);
void pen_heading(struct pen *pen, const char *text);

/* Moves right to `column`, or by one cell if already past it. Wrapped rows start at `column`. */
void pen_tab(struct pen *pen, int column);

/* Starts a line of a two-column list: writes the label, and moves to the column of values. */
void pen_label(struct pen *pen, const char *label);

/* Leaves a gap before something `width` cells wide, or starts a new row if it would not fit. */
void pen_make_room(struct pen *pen, int gap, int width);

void pen_choice(struct pen *pen, struct choice choice);
void pen_choices(struct pen *pen, const struct choice *choices);

/* Marks the current row as the focus, which a window scrolls into view. */
void pen_focus(struct pen *pen);

/* Extends the focus down to the last row written. Those rows are shown if there is room. */
void pen_extend_focus(struct pen *pen);

/* Shows the terminal's cursor where the next character would go. */
void pen_place_cursor(const struct pen *pen);

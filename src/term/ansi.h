/*
 * Private to term/: writes ANSI control sequences. Each function takes the fewest bytes from the
 * cursor and the attributes (colours, bold, reverse) in struct terminal, and updates those.
 * Updating its picture is the caller's job.
 */
#pragma once

#include "base/buffer.h"
#include "term/capabilities.h"
#include "term/grid.h"
#include "term/picture.h"

enum { ANSI_STYLES_KEPT = 8 };

/* What a terminal is believed to show, and the state that the sequences sent have left it in. */
struct terminal {
    struct picture picture; /* as last sent */
    struct size size;
    struct capabilities capabilities;
    struct point cursor;
    uint32_t attributes; /* those in force, as the style bits of a cell */
    struct style shown;  /* what was sent for them */

    /* Results of ansi_style, which is slow. Zero this when the terminal's colours change. */
    struct {
        uint32_t attributes;
        struct style style;
    } styles[ANSI_STYLES_KEPT];
};

/* As terminal->cursor.x: terminals differ on where the cursor is, so the next move is absolute. */
enum { ANSI_CURSOR_UNKNOWN = -1 };

/* The last byte of a sequence that takes a count and leaves the cursor where it is. */
enum edit {
    EDIT_INSERT_CELLS = '@',
    EDIT_ERASE_ROW_END = 'K',
    EDIT_INSERT_ROWS = 'L',
    EDIT_DELETE_ROWS = 'M',
    EDIT_DELETE_CELLS = 'P',
    EDIT_ERASE_CELLS = 'X',
};

/* A cell's style in the colours that are sent, where the background too is a palette's number. */
struct style ansi_style(uint32_t cell, const struct capabilities *capabilities);

void ansi_move(struct terminal *terminal, struct point to, struct buffer *out);

/* Sends `length` cells, which must all suit the attributes of the first. */
void ansi_draw(struct terminal *terminal, struct point at, const uint32_t *cells, int length,
               struct buffer *out);

/* The cells that an edit opens up are blank. Rows are edited from column 0. */
void ansi_edit(struct terminal *terminal, struct point at, enum edit edit, int count,
               struct buffer *out);

/* True if the cell looks right drawn with those attributes. A space shows nothing of its colour. */
static inline bool ansi_attributes_suit(uint32_t attributes, uint32_t cell)
{
    uint32_t matters = cell & ~(uint32_t)CELL_BACKGROUND_MASK ? CELL_STYLE_MASK
                                                              : CELL_BACKGROUND_MASK | CELL_REVERSE;
    return ((attributes ^ cell) & matters) == 0;
}

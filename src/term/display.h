/*
 * What one terminal shows, and the fewest bytes that make it show the next grid. Everything that
 * these functions add to `out` must reach the terminal, in order. A zeroed struct is a terminal
 * that has been sent nothing; its holder calls display_free.
 */
#pragma once

#include "base/buffer.h"
#include "term/capabilities.h"
#include "term/grid.h"

/* The fields are private. */
struct display {
    uint32_t *cells; /* as last sent; without a safe corner, one spare row follows */
    struct size size;
    struct capabilities capabilities;
    struct point cursor;
    uint32_t pen;
    bool cursor_visible;
    bool entered, on_alternate_screen;
    bool trusted; /* the terminal shows `cells` */
};

/*
 * Adds what turns the last frame into `grid`: nothing if they are the same. The first frame sets
 * the terminal's modes; only one with a new size clears and draws everything.
 * Colours that the terminal lacks are reduced, though a grid drawn in its own colours changes less.
 */
void display_update(struct display *display, const struct grid *grid,
                    const struct capabilities *capabilities, struct buffer *out);

/* Makes the next frame set the modes again and draw everything, as after Ctrl-L or a resize. */
void display_invalidate(struct display *display);

/* Gives the terminal back as it was found, ready for a line of text. Adds nothing if not entered.
 */
void display_restore(struct display *display, struct buffer *out);

void display_free(struct display *display);

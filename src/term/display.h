/*
 * What one terminal shows, and the fewest bytes that make it show the next grid. Everything that
 * these functions add to `out` must reach the terminal, in order. A zeroed struct is a terminal
 * that has been sent nothing; its holder calls display_free.
 */
#pragma once

#include "base/buffer.h"
#include "term/ansi.h"
#include "term/capabilities.h"
#include "term/grid.h"

/* The fields are private. */
struct display {
    struct terminal terminal;
    uint8_t modes; /* the bits of enum mode that are in force */
    bool has_drawn;
    bool in_sync; /* the terminal is known to show `terminal.picture` */
};

/*
 * Adds what turns the last frame into `grid`: nothing if they are the same. The first frame sets
 * the terminal's modes; only one with a new size clears and draws everything.
 * Colours that the terminal lacks are reduced, though a grid drawn in its own colours changes less.
 */
void display_update(struct display *display, const struct grid *grid,
                    const struct capabilities *capabilities, struct buffer *out);

/* Whether the next grid may be a partial one. */
bool display_takes_partial(const struct display *display, struct size size,
                           const struct capabilities *capabilities);

/* Makes the next frame set the modes again and draw everything, as after Ctrl-L or a resize. */
void display_invalidate(struct display *display);

/* Undoes the terminal's modes, ready for a line of text. Adds nothing if no frame was sent.
 */
void display_restore(struct display *display, struct buffer *out);

/*
 * The same for a copy of the output, such as a recording. The picture stays, with the cursor below
 * it, and the display is unchanged.
 */
void display_restore_copy(const struct display *display, struct buffer *out);

void display_free(struct display *display);

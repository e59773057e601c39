/* Inside term/: moves what the terminal already shows, instead of sending it again. */
#pragma once

#include "term/display.h"

/* Follows the grid's hint, on the terminal and in the display's cells, wherever that saves bytes.
 */
void shift_apply(struct display *display, const struct grid *grid, struct buffer *out);

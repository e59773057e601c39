/* Inside term/: finds the cells that differ from the last frame, and sends them pen by pen. */
#pragma once

#include "term/display.h"

/* Afterwards the display's cells are the grid's, which must be of the display's size. */
void changes_send(struct display *display, const struct grid *grid, struct buffer *out);

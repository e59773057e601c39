/* Private to term/: finds the cells that differ from the last frame, and sends them. */
#pragma once

#include "term/ansi.h"

/* Afterwards the terminal shows the grid, or its patches. It must be of the terminal's size. */
void diff_send(struct terminal *terminal, const struct grid *grid, struct buffer *out);

/* Private to term/: when the map scrolls, has the terminal move what it shows, to save bytes. */
#pragma once

#include "term/ansi.h"

/* Applies grid->shift, where that saves bytes, on the real terminal and in `terminal->cells`.
 */
void shift_apply(struct terminal *terminal, const struct grid *grid, struct buffer *out);

/*
 * Sends a grid of 32-bit cells as its difference from the one sent before. page/decode.js reads it.
 *
 * All numbers are unsigned LEB128; a signed one is first doubled, and inverted if negative. First
 * come the width and height, and then the shift: top, height, width, and signed x and y. A new size
 * starts from zeros, and a shift leaves zeros behind. Then come steps, until every cell is passed:
 *
 *     2n + 1    the next cell is the one last given, exclusive-or n
 *     4n        n cells stay as they are
 *     4n + 2    n cells are the same as the one last given
 */
#pragma once

#include "base/buffer.h"
#include "term/grid.h"

/* Makes `sent` equal to `wanted`, and adds how. False if they were equal already. */
bool plane_update(struct grid *sent, const struct grid *wanted, struct buffer *out);

void plane_add_number(struct buffer *out, uint64_t number);
void plane_add_signed(struct buffer *out, int number);

/*
 * Sends a grid of 32-bit cells as its difference from the one sent before. page/decode.js reads it.
 *
 * It is all numbers (record.h). First come the width and height, and then the shift: top, height,
 * width, and signed x and y. A new size starts from zeros, and a shift leaves zeros behind. Then
 * come steps, until every cell is passed:
 *
 *     2n + 1    the next cell is the one last given, exclusive-or n
 *     4n        n cells stay as they are
 *     4n + 2    n cells are the same as the one last given
 */
#pragma once

#include "base/buffer.h"
#include "term/grid.h"

/* Makes `sent` equal to `wanted`, and adds a record of how, unless they were equal already. */
void plane_update(struct grid *sent, const struct grid *wanted, char letter, struct buffer *out);

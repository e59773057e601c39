/*
 * The inside of a snapshot, before compression: a run of blocks (block.h), each with its name, its
 * version and its length. Format 1 had the same fields as one run without names.
 */
#pragma once

#include "save/field.h"

enum { SNAPSHOT_VERSION = 2 };

void snapshot_write_body(const struct game *game, struct buffer *out);

/*
 * Fills in reader->game from a body of that `format`; reader->in.failed tells of damage. Returns
 * false if it stopped at a block that only a later version can read.
 */
bool snapshot_read_body(struct snapshot_reader *reader, int format);

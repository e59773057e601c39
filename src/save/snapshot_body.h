/*
 * The inside of a snapshot, before compression. snapshot_write.c and snapshot_read.c mirror each
 * other, function by function.
 *
 * To change the format: raise SNAPSHOT_VERSION, write the new form, and let the reader keep the old
 * one under a test of its `version`. Things, effects, states and properties go by name, so adding
 * or reordering those needs no new version.
 */
#pragma once

#include "base/codec.h"
#include "save/snapshot.h"

enum { SNAPSHOT_VERSION = 1 };

/* Bits of one number in each stage. Its palette follows only if it was repainted. */
enum { SNAPSHOT_ALL_SEEN = 1, SNAPSHOT_REPAINTED = 2 };

void snapshot_write_body(const struct game *game, struct buffer *out);

enum snapshot_status snapshot_read_body(struct decoder in, int version,
                                        const struct snapshot_sources *sources, struct game **game);

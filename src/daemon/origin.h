/* How a game began, which decides where its score goes. A save is this, and then the snapshot. */
#pragma once

#include "base/codec.h"
#include "save/snapshot.h"
#include "store/scores.h"

struct origin {
    enum board_kind board;
    int day;         /* for BOARD_DAILY */
    int64_t started; /* Unix time */
};

void origin_encode(const struct origin *origin, struct buffer *out);

/* Leaves `in` at the snapshot. */
enum snapshot_status origin_decode(struct decoder *in, struct origin *origin);

/* `world` is borrowed. */
struct board origin_board(const struct origin *origin, const char *world);

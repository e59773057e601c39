/* How a game began, which decides where its score goes. A save is this, and then the snapshot. */
#pragma once

#include "base/codec.h"
#include "save/snapshot.h"
#include "store/scores.h"

struct start_info {
    enum board_kind board;
    int day;         /* for BOARD_DAILY */
    int64_t started; /* Unix time */
};

void start_info_encode(const struct start_info *start, struct buffer *out);

/* Leaves `in` at the snapshot. */
enum snapshot_status start_info_decode(struct decoder *in, struct start_info *start);

/* `world` is borrowed. */
struct board start_info_board(const struct start_info *start, const char *world);

/*
 * What is known about a game's start and is no part of its rules: when it was, and which board the
 * score will go to. In a save these bytes come first, and the snapshot follows.
 */
#pragma once

#include "base/codec.h"
#include "save/snapshot.h"
#include "store/score/scores.h"

struct start_info {
    enum board_kind board;
    int day;         /* for BOARD_DAILY */
    int64_t started; /* Unix time */
};

void start_info_encode(const struct start_info *start, struct buffer *out);

/* Leaves `in` at the first byte of the snapshot. */
enum snapshot_status start_info_decode(struct decoder *in, struct start_info *start);

#include "live/start_info.h"

#include <limits.h>

enum { START_INFO_VERSION = 1 };

/* The version is under the checksum, so that damage is never taken for a later format. */
void start_info_encode(const struct start_info *start, struct buffer *out)
{
    struct buffer fields = {0};
    encode_unsigned(&fields, START_INFO_VERSION);
    encode_unsigned(&fields, start->board);
    encode_unsigned(&fields, (uint64_t)start->day);
    encode_signed(&fields, start->started);
    encode_checked_block(out, fields.data, fields.length);
    buffer_free(&fields);
}

enum snapshot_status start_info_decode(struct decoder *in, struct start_info *start)
{
    struct decoder fields = decode_checked_block(in);
    if (fields.failed)
        return SNAPSHOT_DAMAGED;
    if (decode_unsigned(&fields) > START_INFO_VERSION)
        return SNAPSHOT_TOO_NEW;
    start->board = (enum board_kind)decode_at_most(&fields, BOARD_KIND_COUNT - 1);
    start->day = decode_at_most(&fields, INT_MAX);
    start->started = decode_signed(&fields);
    return fields.failed ? SNAPSHOT_DAMAGED : SNAPSHOT_OK;
}

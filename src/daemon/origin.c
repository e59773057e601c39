#include "daemon/origin.h"

#include <limits.h>

enum { ORIGIN_VERSION = 1 };

/* The version is under the checksum, so that damage is never taken for a later format. */
void origin_encode(const struct origin *origin, struct buffer *out)
{
    struct buffer fields = {0};
    encode_unsigned(&fields, ORIGIN_VERSION);
    encode_unsigned(&fields, origin->board);
    encode_unsigned(&fields, (uint64_t)origin->day);
    encode_signed(&fields, origin->started);
    encode_checked_block(out, fields.data, fields.length);
    buffer_free(&fields);
}

enum snapshot_status origin_decode(struct decoder *in, struct origin *origin)
{
    struct decoder fields = decode_checked_block(in);
    if (fields.failed)
        return SNAPSHOT_DAMAGED;
    if (decode_unsigned(&fields) > ORIGIN_VERSION)
        return SNAPSHOT_TOO_NEW;
    origin->board = (enum board_kind)decode_at_most(&fields, BOARD_UNSCORED);
    origin->day = decode_at_most(&fields, INT_MAX);
    origin->started = decode_signed(&fields);
    return fields.failed ? SNAPSHOT_DAMAGED : SNAPSHOT_OK;
}

struct board origin_board(const struct origin *origin, const char *world)
{
    return (struct board){.world = world, .kind = origin->board, .day = origin->day};
}

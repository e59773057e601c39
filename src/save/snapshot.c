/*
 * The envelope: a magic word, the versions of format and rules, the world's hash, the body's
 * length, the deflated body, and last a CRC-32 of all that.
 */
#include "save/snapshot.h"

#include "save/snapshot_body.h"

#include <limits.h>
#include <string.h>
#include <zlib.h>

enum {
    CHECKSUM_SIZE = 4,
    /* Snapshots are a few kilobytes, and zlib's usual tables take longer to clear than to use. */
    WINDOW_BITS = 12,
    MEMORY_LEVEL = 6,
    DEFLATE_RATIO_MAX = 1032
};

static const char magic[] = "gloam";

static void checksum(const void *bytes, size_t length, uint8_t sum[CHECKSUM_SIZE])
{
    uLong crc = crc32_z(0, bytes, length);
    for (int i = 0; i < CHECKSUM_SIZE; i++)
        sum[i] = (uint8_t)(crc >> CHAR_BIT * i);
}

static void *allocate(void *unused, uInt count, uInt size)
{
    (void)unused;
    return xreallocarray(NULL, count, size);
}

/* With memory that cannot run out and room for the worst case, zlib cannot fail. */
static void add_deflated(struct buffer *out, const struct buffer *body)
{
    z_stream stream = {
        .next_in = (Bytef *)body->data, .avail_in = (uInt)body->length, .zalloc = allocate};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, body->length);
    stream.next_out = (Bytef *)buffer_reserve(out, stream.avail_out);
    deflate(&stream, Z_FINISH);
    buffer_commit(out, stream.total_out);
    deflateEnd(&stream);
}

void snapshot_encode(const struct game *game, struct buffer *out)
{
    size_t start = out->length;
    struct buffer body = {0};
    snapshot_write_body(game, &body);
    buffer_add(out, magic, sizeof magic);
    encode_unsigned(out, SNAPSHOT_VERSION);
    encode_unsigned(out, (uint64_t)game->rules_version);
    buffer_add(out, &game->world->version, sizeof game->world->version);
    encode_unsigned(out, body.length);
    add_deflated(out, &body);
    buffer_free(&body);

    uint8_t sum[CHECKSUM_SIZE];
    checksum(out->data + start, out->length - start, sum);
    buffer_add(out, sum, sizeof sum);
}

const struct level *snapshot_next_level(const struct game *game, size_t *cursor)
{
    while (*cursor < game->stage_count) {
        const struct stage *stage = game->stages[(*cursor)++];
        if (stage->plan->drawn == NULL)
            return stage->level;
    }
    return NULL;
}

struct envelope {
    struct snapshot_header header;
    int version;
    struct decoder rest;
};

static enum snapshot_status open_envelope(const uint8_t *bytes, size_t length,
                                          struct envelope *envelope)
{
    uint8_t sum[CHECKSUM_SIZE];
    if (length < sizeof magic + sizeof sum || memcmp(bytes, magic, sizeof magic) != 0)
        return SNAPSHOT_DAMAGED;
    length -= sizeof sum;
    checksum(bytes, length, sum);
    if (memcmp(bytes + length, sum, sizeof sum) != 0)
        return SNAPSHOT_DAMAGED;

    struct decoder *in = &envelope->rest;
    *in = decoder_over(bytes + sizeof magic, length - sizeof magic);
    envelope->version = decode_at_most(in, INT_MAX);
    if (envelope->version > SNAPSHOT_VERSION)
        return SNAPSHOT_TOO_NEW;
    envelope->header.rules_version = decode_at_most(in, INT_MAX);
    if (envelope->header.rules_version > RULES_VERSION)
        return SNAPSHOT_TOO_NEW;
    decode_raw(in, &envelope->header.world, sizeof envelope->header.world);
    return in->failed || envelope->version == 0 ? SNAPSHOT_DAMAGED : SNAPSHOT_OK;
}

enum snapshot_status snapshot_read_header(const void *bytes, size_t length,
                                          struct snapshot_header *header)
{
    struct envelope envelope;
    enum snapshot_status status = open_envelope(bytes, length, &envelope);
    if (status == SNAPSHOT_OK)
        *header = envelope.header;
    return status;
}

enum snapshot_status snapshot_unpack(const void *bytes, size_t length,
                                     struct unpacked_snapshot *unpacked)
{
    struct envelope envelope;
    enum snapshot_status status = open_envelope(bytes, length, &envelope);
    if (status != SNAPSHOT_OK)
        return status;
    struct decoder *in = &envelope.rest;
    uLongf size = decode_unsigned(in);
    if (size == 0 || size / DEFLATE_RATIO_MAX > in->left)
        return SNAPSHOT_DAMAGED;

    Bytef *body = xmalloc(size);
    int result = uncompress(body, &size, in->next, in->left);
    *unpacked = (struct unpacked_snapshot){envelope.header, envelope.version, body, size};
    return result == Z_OK ? SNAPSHOT_OK : SNAPSHOT_DAMAGED;
}

enum snapshot_status snapshot_read(const struct unpacked_snapshot *unpacked,
                                   const struct snapshot_sources *sources, struct game **game)
{
    if (!hash_equal(&unpacked->header.world, &sources->world->version))
        return SNAPSHOT_INCOMPLETE;
    struct snapshot_reader reader = {.in = decoder_over(unpacked->body, unpacked->length),
                                     .game = game_allocate(sources->world, sources->cache),
                                     .levels = sources->levels,
                                     .level_count = sources->level_count};
    reader.game->rules_version = unpacked->header.rules_version;
    bool understood = snapshot_read_body(&reader, unpacked->version);
    if (!understood || reader.in.failed) {
        game_free(reader.game);
        return !understood         ? SNAPSHOT_TOO_NEW
               : reader.incomplete ? SNAPSHOT_INCOMPLETE
                                   : SNAPSHOT_DAMAGED;
    }
    *game = reader.game;
    return SNAPSHOT_OK;
}

enum snapshot_status snapshot_decode(const void *bytes, size_t length,
                                     const struct snapshot_sources *sources, struct game **game)
{
    struct unpacked_snapshot unpacked = {0};
    enum snapshot_status status = snapshot_unpack(bytes, length, &unpacked);
    if (status == SNAPSHOT_OK)
        status = snapshot_read(&unpacked, sources, game);
    free(unpacked.body);
    return status;
}

const char *snapshot_status_text(enum snapshot_status status)
{
    static const char *const texts[] = {
        [SNAPSHOT_OK] = "it is sound",
        [SNAPSHOT_DAMAGED] = "it is damaged",
        [SNAPSHOT_TOO_NEW] = "it was saved by a later version",
        [SNAPSHOT_INCOMPLETE] = "its world or one of its levels is missing",
    };
    return texts[status];
}

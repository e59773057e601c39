#include "base/codec.h"

#include <string.h>
#include <zlib.h>

enum { DIGIT_BITS = 7, DIGIT_MASK = 0x7F, MORE_DIGITS = 0x80, MOST_DIGITS = 10 };

void encode_unsigned(struct buffer *out, uint64_t value)
{
    uint8_t *digits = (uint8_t *)buffer_reserve(out, MOST_DIGITS);
    size_t count = 0;
    for (; value > DIGIT_MASK; value >>= DIGIT_BITS)
        digits[count++] = (uint8_t)(value | MORE_DIGITS);
    digits[count++] = (uint8_t)value;
    buffer_commit(out, count);
}

void encode_signed(struct buffer *out, int64_t value)
{
    uint64_t doubled = (uint64_t)value << 1;
    encode_unsigned(out, value < 0 ? ~doubled : doubled);
}

void encode_block(struct buffer *out, const void *bytes, size_t length)
{
    encode_unsigned(out, length);
    buffer_add(out, bytes, length);
}

void encode_checked_block(struct buffer *out, const void *bytes, size_t length)
{
    encode_block(out, bytes, length);
    encode_unsigned(out, crc32_z(0, bytes, length));
}

void encode_text(struct buffer *out, const char *text)
{
    encode_block(out, text, strlen(text) + 1);
}

struct decoder decoder_over(const void *bytes, size_t length)
{
    return (struct decoder){.next = bytes, .left = length};
}

/* The next `length` bytes, or NULL. */
static const uint8_t *take(struct decoder *in, size_t length)
{
    if (length > in->left)
        in->failed = true;
    if (in->failed || length == 0)
        return NULL;
    const uint8_t *bytes = in->next;
    in->next += length;
    in->left -= length;
    return bytes;
}

uint64_t decode_unsigned(struct decoder *in)
{
    uint64_t value = 0;
    for (int i = 0; i < MOST_DIGITS; i++) {
        const uint8_t *digit = take(in, 1);
        if (digit == NULL)
            break;
        value |= (uint64_t)(*digit & DIGIT_MASK) << (i * DIGIT_BITS);
        if (!(*digit & MORE_DIGITS))
            return value;
    }
    in->failed = true;
    return 0;
}

int64_t decode_signed(struct decoder *in)
{
    uint64_t zigzag = decode_unsigned(in);
    return (int64_t)(zigzag & 1 ? ~(zigzag >> 1) : zigzag >> 1);
}

int decode_long_at_most(struct decoder *in, int most)
{
    uint64_t value = decode_unsigned(in);
    if (most < 0 || value > (uint64_t)most)
        in->failed = true;
    return in->failed ? 0 : (int)value;
}

int decode_between(struct decoder *in, int low, int high)
{
    int64_t value = decode_signed(in);
    if (value < low || value > high)
        in->failed = true;
    return in->failed ? low : (int)value;
}

size_t decode_count(struct decoder *in)
{
    uint64_t count = decode_unsigned(in);
    if (count > in->left)
        in->failed = true;
    return in->failed ? 0 : (size_t)count;
}

void decode_raw(struct decoder *in, void *bytes, size_t length)
{
    const uint8_t *source = take(in, length);
    if (source != NULL)
        memcpy(bytes, source, length);
    else if (length > 0)
        memset(bytes, 0, length);
}

struct decoder decode_block(struct decoder *in)
{
    size_t length = decode_count(in);
    struct decoder block = decoder_over(take(in, length), length);
    block.failed = in->failed;
    return block;
}

struct decoder decode_checked_block(struct decoder *in)
{
    struct decoder block = decode_block(in);
    if (decode_unsigned(in) != crc32_z(0, block.next, block.left))
        in->failed = true;
    block.failed = in->failed;
    return block;
}

const char *decode_text(struct decoder *in)
{
    struct decoder block = decode_block(in);
    const char *text = (const char *)block.next;
    if (text != NULL && strnlen(text, block.left) == block.left - 1)
        return text;
    in->failed = true;
    return "";
}

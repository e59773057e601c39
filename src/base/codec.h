/*
 * The byte encoding of everything that is stored: numbers as LEB128, signed ones zigzagged, and
 * strings and blocks after their length. It is the same on every machine.
 */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

void encode_unsigned(struct buffer *out, uint64_t value);
void encode_signed(struct buffer *out, int64_t value);
void encode_block(struct buffer *out, const void *bytes, size_t length);

/* Writes a block, and then its CRC-32. */
void encode_checked_block(struct buffer *out, const void *bytes, size_t length);

/* Writes a string as a block. The NUL is included, so that decoding need not copy. */
void encode_text(struct buffer *out, const char *text);

/*
 * A cursor in encoded bytes, which it does not own. After the first error `failed` stays set and
 * every call gives a harmless value, so a caller may check once, at the end.
 */
struct decoder {
    const uint8_t *next;
    size_t left;
    bool failed;
};

struct decoder decoder_over(const void *bytes, size_t length);

uint64_t decode_unsigned(struct decoder *in);
int64_t decode_signed(struct decoder *in);

int decode_long_at_most(struct decoder *in, int most); /* only for decode_at_most */

/*
 * Reads an unsigned number. One above `most` is an error, and gives 0. A deep game's save has tens
 * of thousands of these, nearly all of one byte.
 */
static inline int decode_at_most(struct decoder *in, int most)
{
    if (in->failed || in->left == 0 || *in->next > INT8_MAX || *in->next > most)
        return decode_long_at_most(in, most);
    in->left--;
    return *in->next++;
}

/* Reads a signed number. One outside `low` to `high` is an error, and gives `low`. */
int decode_between(struct decoder *in, int low, int high);

/*
 * Reads the length of an array whose elements take a byte or more each. A length above the bytes
 * that are left is an error, so damaged data cannot ask for a huge allocation.
 */
size_t decode_count(struct decoder *in);

/* Copies bytes that were added without a length; zeroes on failure. */
void decode_raw(struct decoder *in, void *bytes, size_t length);

/* Moves past a block, and returns a decoder for its contents. */
struct decoder decode_block(struct decoder *in);

/* Likewise. If the checksum is wrong, both `in` and the block have failed. */
struct decoder decode_checked_block(struct decoder *in);

/* Reads a string, which points into the input; "" on failure. */
NEVER_NULL const char *decode_text(struct decoder *in);

/*
 * The byte encoding of everything that is stored: numbers as LEB128, signed ones zigzagged, and
 * strings and blocks behind their length. It is the same on every machine.
 */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

void encode_unsigned(struct buffer *out, uint64_t value);
void encode_signed(struct buffer *out, int64_t value);
void encode_block(struct buffer *out, const void *bytes, size_t length);

/* A block and its CRC-32. */
void encode_checked_block(struct buffer *out, const void *bytes, size_t length);

/* Stored with its NUL, so that decoding need not copy. */
void encode_text(struct buffer *out, const char *text);

/*
 * Reads bytes that it borrows. After the first fault `failed` stays set and every call gives a
 * harmless value, so a caller may check once, at the end.
 */
struct decoder {
    const uint8_t *next;
    size_t left;
    bool failed;
};

struct decoder decoder_over(const void *bytes, size_t length);

uint64_t decode_unsigned(struct decoder *in);
int64_t decode_signed(struct decoder *in);

/* An unsigned number that is at most `most`; else it fails and gives 0. */
int decode_at_most(struct decoder *in, int most);

/* A signed number from low to high; else it fails and gives `low`. */
int decode_between(struct decoder *in, int low, int high);

/* A count of elements that take a byte or more each, so that damage cannot ask for huge arrays. */
size_t decode_count(struct decoder *in);

/* Copies bytes that were added without a length; zeroes on failure. */
void decode_raw(struct decoder *in, void *bytes, size_t length);

struct decoder decode_block(struct decoder *in);

/* If the checksum is wrong, both `in` and the block have failed. */
struct decoder decode_checked_block(struct decoder *in);

/* Points into the input; "" on failure. */
NEVER_NULL const char *decode_text(struct decoder *in);

/* A short hash, for recorded files to stand for a long text. */
#pragma once

#include "base/buffer.h"
#include "base/hash.h"

#include <sodium.h>

struct digest {
    char text[9]; /* hex digits */
};

static inline struct digest digest_of(const struct buffer *text)
{
    struct hash hash = hash_bytes(buffer_text(text), text->length);
    struct digest digest;
    sodium_bin2hex(digest.text, sizeof digest.text, hash.bytes, sizeof digest.text / 2);
    return digest;
}

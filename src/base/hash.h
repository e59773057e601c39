/* The content hash (BLAKE2b) that names worlds and generated levels. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HASH_SIZE = 32 };

struct hash {
    uint8_t bytes[HASH_SIZE];
};

struct hash hash_bytes(const void *bytes, size_t length);
bool hash_equal(const struct hash *a, const struct hash *b);

/* The content hash (BLAKE2b) that names worlds and generated levels. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HASH_SIZE = 32, HASH_TEXT_SIZE = 2 * HASH_SIZE + 1 };

struct hash {
    uint8_t bytes[HASH_SIZE];
};

struct hash hash_bytes(const void *bytes, size_t length);
bool hash_equal(const struct hash *a, const struct hash *b);
void hash_to_text(const struct hash *hash, char text[HASH_TEXT_SIZE]);

#include "base/hash.h"

#include <sodium.h>
#include <string.h>

struct hash hash_bytes(const void *bytes, size_t length)
{
    struct hash hash;
    crypto_generichash_blake2b(hash.bytes, sizeof hash.bytes, bytes, length, NULL, 0);
    return hash;
}

bool hash_equal(const struct hash *a, const struct hash *b)
{
    return memcmp(a->bytes, b->bytes, HASH_SIZE) == 0;
}

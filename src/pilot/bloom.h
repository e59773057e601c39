/* A Bloom filter: a set of hashes in a fixed space. A rare collision makes a new one seem known. */
#pragma once

#include "base/geometry.h"

#include <stdbool.h>
#include <stdint.h>

enum { BLOOM_WORDS = 4, BLOOM_WORD_BITS = 64 };

/* Zeroed, it is empty. */
struct bloom {
    uint64_t words[BLOOM_WORDS];
};

static inline unsigned bloom_hash(unsigned first, unsigned second)
{
    return (first * 0x9E3779B1U + second) * 0x85EBCA6BU >> 16;
}

static inline unsigned bloom_hash_point(struct point point)
{
    return bloom_hash((unsigned)point.x, (unsigned)point.y);
}

static inline bool bloom_has(const struct bloom *set, unsigned hash)
{
    return set->words[hash / BLOOM_WORD_BITS % BLOOM_WORDS] >> hash % BLOOM_WORD_BITS & 1;
}

static inline void bloom_add(struct bloom *set, unsigned hash)
{
    set->words[hash / BLOOM_WORD_BITS % BLOOM_WORDS] |= UINT64_C(1) << hash % BLOOM_WORD_BITS;
}

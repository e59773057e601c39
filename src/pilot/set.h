/* A set of hashes in a fixed space. A rare collision makes something new pass for known. */
#pragma once

#include "base/geometry.h"

#include <stdbool.h>
#include <stdint.h>

enum { SET_WORDS = 4, SET_WORD_BITS = 64 };

/* Zeroed, it is empty. */
struct set {
    uint64_t words[SET_WORDS];
};

static inline unsigned set_hash(unsigned first, unsigned second)
{
    return (first * 0x9E3779B1U + second) * 0x85EBCA6BU >> 16;
}

static inline unsigned set_hash_point(struct point point)
{
    return set_hash((unsigned)point.x, (unsigned)point.y);
}

static inline bool set_has(const struct set *set, unsigned hash)
{
    return set->words[hash / SET_WORD_BITS % SET_WORDS] >> hash % SET_WORD_BITS & 1;
}

static inline void set_add(struct set *set, unsigned hash)
{
    set->words[hash / SET_WORD_BITS % SET_WORDS] |= UINT64_C(1) << hash % SET_WORD_BITS;
}

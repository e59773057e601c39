/* A quick 64-bit summary of some numbers, to tell later whether any has changed. Not for secrets.
 */
#pragma once

#include <stdint.h>

/* Every digest starts from this, so none is likely to be 0. */
#define DIGEST_START UINT64_C(0x9e3779b97f4a7c15)

static inline void digest_add(uint64_t *digest, int64_t number)
{
    uint64_t mixed = (*digest ^ (uint64_t)number) * DIGEST_START;
    *digest = mixed << 31 | mixed >> 33;
}

/* For what never changes at its address, such as a thing of a world. */
static inline void digest_add_address(uint64_t *digest, const void *address)
{
    digest_add(digest, (intptr_t)address);
}

static inline void digest_add_text(uint64_t *digest, const char *text)
{
    do
        digest_add(digest, *text);
    while (*text++);
}

/*
 * Numbers the ways that things look, for one page, and sends each when it is first needed. A look
 * is only what can be seen: things that look the same share a number, so that it tells nothing.
 */
#pragma once

#include "base/buffer.h"
#include "game/hero.h"

enum { LOOK_BITS = 9, LOOKS_CACHED = 64 };

/* A zeroed struct is ready for use; its holder calls looks_free. */
struct looks {
    struct look *sent; /* look number N is at N - 1 */
    size_t count;
};

/* Finds the looks of one frame. Zero all but the first three fields. */
struct look_finder {
    struct looks *looks;
    const struct hero *hero;
    struct buffer *out; /* gets an L record for each new look */
    const struct thing *things[LOOKS_CACHED];
    uint16_t numbers[LOOKS_CACHED];
};

/* Call before each frame: starts the numbers afresh if they could run out in it. */
void looks_make_room(struct looks *looks);

/* 0 for NULL, for the void, and when the numbers have run out. */
uint32_t looks_find(struct look_finder *finder, const struct thing *thing);

void looks_free(struct looks *looks);

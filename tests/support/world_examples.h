/* What the tests of reading worlds share. */
#pragma once

#include "support/test.h"
#include "support/worlds.h"

/* One level, as worlds_try_map takes it, and part of a message that it should bring. */
struct example {
    const char *map, *ini, *story;
    const char *message;
};

/* The example is refused with this one error. */
void require_one_error(const struct example *example);

/* A terrain's id; an item's, a monster's, a marker's, a key's or a target's, or "nothing". */
const char *terrain_at(const struct level *level, int x, int y);
const char *placed_at(const struct level *level, enum placement_kind kind, int x, int y);

/* `part` so many times, for the caller to free. Each $ in it becomes the count so far. */
char *repeated(const char *part, int times);

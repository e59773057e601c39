/* A time that players are warned of, at shorter and shorter intervals. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* A zeroed struct is not counting. */
struct countdown {
    int64_t due; /* by clock_microseconds */
    int told;    /* the seconds that were left at the last announcement */
};

struct countdown countdown_start(int seconds);

/* Whole seconds, rounded up; 0 once the time has come. */
int countdown_left(const struct countdown *countdown);

/* True if it is time for another announcement, which then counts as made. */
bool countdown_take_turn(struct countdown *countdown);

/* Such as "5 minutes". The caller frees it. */
NEVER_NULL char *countdown_describe(const struct countdown *countdown);

/* Time for measuring intervals: it never jumps, and its zero means nothing. */
#pragma once

#include <stdint.h>
#include <sys/time.h>

enum {
    MICROSECONDS_PER_SECOND = 1000000,
    SECONDS_PER_MINUTE = 60,
    SECONDS_PER_HOUR = 60 * SECONDS_PER_MINUTE,
    SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR
};

int64_t clock_microseconds(void);

/* An interval as libevent's timers take it. */
struct timeval clock_interval(int64_t microseconds);

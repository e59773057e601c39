/* Time. That for measuring intervals never jumps, and its zero means nothing. */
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

/* The calendar, by contrast, is the system's: UTC days counted from 1970. */
int clock_today(void);

struct date_text {
    char text[sizeof "YYYY-MM-DD"];
};

struct date_text clock_date(int64_t unix_time);

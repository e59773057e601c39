/* Time: a steady clock for intervals, and the system's calendar, always in UTC. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/time.h>

enum {
    MICROSECONDS_PER_SECOND = 1000000,
    SECONDS_PER_MINUTE = 60,
    SECONDS_PER_HOUR = 60 * SECONDS_PER_MINUTE,
    SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR
};

/* The steady clock. It never jumps, and only the difference of two readings means anything. */
int64_t clock_microseconds(void);

/* An interval as libevent's timers take it. A negative one becomes zero. */
struct timeval clock_timeval(int64_t microseconds);

/* Today's date, as days since 1970. */
int clock_today(void);

struct time_text {
    char text[40];
};

/* Formats a time with strftime. The text is "" if the time is out of range or does not fit. */
struct time_text clock_format(int64_t unix_time, const char *format)
    __attribute__((format(strftime, 2, 0)));

/* As "2031-12-24". */
struct time_text clock_date(int64_t unix_time);

/* As "2031-12-24 18:00". */
struct time_text clock_minute(int64_t unix_time);

/*
 * Reads what either of those writes, of a time after 1970 began. The time of day may follow a T,
 * have seconds, and end in Z or UTC. False, and `unix_time` is left alone, for any other text.
 */
bool clock_parse(const char *text, int64_t *unix_time);

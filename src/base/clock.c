#include "base/clock.h"

#include "base/memory.h"

#include <string.h>
#include <time.h>

int64_t clock_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MICROSECONDS_PER_SECOND + now.tv_nsec / 1000;
}

struct timeval clock_timeval(int64_t microseconds)
{
    if (microseconds < 0)
        microseconds = 0;
    return (struct timeval){.tv_sec = (time_t)(microseconds / MICROSECONDS_PER_SECOND),
                            .tv_usec = (suseconds_t)(microseconds % MICROSECONDS_PER_SECOND)};
}

int clock_today(void)
{
    return (int)(time(NULL) / SECONDS_PER_DAY);
}

/* The compiler checks the format at each call, but cannot tell so here. */
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

struct time_text clock_format(int64_t unix_time, const char *format)
{
    struct time_text date;
    time_t seconds = (time_t)unix_time;
    struct tm utc;
    if (gmtime_r(&seconds, &utc) == NULL ||
        strftime(date.text, sizeof date.text, format, &utc) == 0)
        date.text[0] = '\0';
    return date;
}

struct time_text clock_date(int64_t unix_time)
{
    return clock_format(unix_time, "%F");
}

struct time_text clock_minute(int64_t unix_time)
{
    return clock_format(unix_time, "%F %R");
}

bool clock_parse(const char *text, int64_t *unix_time)
{
    static const char *const formats[] = {"%F %T", "%FT%T", "%F %R", "%FT%R", "%F"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        struct tm utc = {0};
        const char *rest = strptime(text, formats[i], &utc);
        if (rest == NULL || (*rest != '\0' && strcmp(rest, "Z") != 0 && strcmp(rest, " UTC") != 0))
            continue;
        /* timegm turns the 30th of February into a day of March. */
        int day = utc.tm_mday;
        time_t seconds = timegm(&utc);
        if (seconds <= 0 || utc.tm_mday != day)
            return false;
        *unix_time = seconds;
        return true;
    }
    return false;
}

#include "session/countdown.h"

#include "base/clock.h"

/* The seconds left at which an announcement is made. */
static const int marks[] = {86400, 21600, 3600, 1800, 900, 600, 300, 120, 60, 30, 10, 5};

struct countdown countdown_start(int seconds)
{
    return (struct countdown){clock_microseconds() + (int64_t)seconds * MICROSECONDS_PER_SECOND,
                              seconds};
}

int countdown_left(const struct countdown *countdown)
{
    int64_t left = countdown->due - clock_microseconds();
    return left > 0 ? (int)((left - 1) / MICROSECONDS_PER_SECOND) + 1 : 0;
}

bool countdown_take_turn(struct countdown *countdown)
{
    int left = countdown_left(countdown);
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (left <= marks[i] && marks[i] < countdown->told) {
            countdown->told = left;
            return true;
        }
    }
    return false;
}

char *countdown_describe(const struct countdown *countdown)
{
    static const struct {
        const char *name;
        int seconds;
    } units[] = {{"day", SECONDS_PER_DAY},
                 {"hour", SECONDS_PER_HOUR},
                 {"minute", SECONDS_PER_MINUTE},
                 {"second", 1}};
    int left = countdown_left(countdown);
    size_t unit = 0;
    while (unit + 1 < COUNT_OF(units) && left < 2 * units[unit].seconds - 1)
        unit++;
    int count = (left + units[unit].seconds / 2) / units[unit].seconds;
    return xasprintf("%d %s%s", count, units[unit].name, count == 1 ? "" : "s");
}

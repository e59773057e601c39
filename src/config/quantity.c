#include "config/quantity.h"

#include "base/clock.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SECONDS = 3650 * SECONDS_PER_DAY, UNIT_NAMES = 4 };

struct unit {
    int64_t factor;
    const char *names[UNIT_NAMES]; /* the first is the one printed */
};

/* Largest first, down to a factor of 1. */
static const struct unit time_units[] = {
    {SECONDS_PER_DAY, {"d", "day", "days"}},
    {SECONDS_PER_HOUR, {"h", "hour", "hours"}},
    {SECONDS_PER_MINUTE, {"m", "min", "minute", "minutes"}},
    {1, {"s", "sec", "second", "seconds"}},
};

static const struct unit byte_units[] = {
    {INT64_C(1) << 40, {"T", "TB", "TiB"}},
    {INT64_C(1) << 30, {"G", "GB", "GiB"}},
    {INT64_C(1) << 20, {"M", "MB", "MiB"}},
    {INT64_C(1) << 10, {"K", "KB", "KiB"}},
    {1, {"B"}},
};

static const struct unit *find_unit(const struct unit *units, const char *name)
{
    for (const struct unit *unit = units;; unit++) {
        for (int i = 0; i < UNIT_NAMES && unit->names[i] != NULL; i++)
            if (text_equal_nocase(name, unit->names[i]))
                return unit;
        if (unit->factor == 1)
            return NULL;
    }
}

static bool parse(const char *text, const struct unit *units, int64_t max, int64_t *value)
{
    size_t length = strspn(text, "0123456789");
    const char *name = text + length + strspn(text + length, " \t");
    const struct unit *unit = find_unit(units, name);
    if (unit == NULL && *name != '\0')
        return false;
    char *digits = xstrndup(text, length);
    long long count = 0;
    bool valid = text_to_number(digits, 0, unit != NULL ? max / unit->factor : 0, &count);
    free(digits);
    if (valid)
        *value = unit != NULL ? count * unit->factor : 0;
    return valid;
}

static void print(int64_t value, const struct unit *unit, struct buffer *out)
{
    while (value % unit->factor != 0)
        unit++;
    buffer_printf(out, "%" PRId64 "%s", value / unit->factor, value == 0 ? "" : unit->names[0]);
}

bool duration_parse(const char *text, int *seconds)
{
    int64_t value = 0;
    if (!parse(text, time_units, MAX_SECONDS, &value))
        return false;
    *seconds = (int)value;
    return true;
}

void duration_print(int seconds, struct buffer *out)
{
    print(seconds, time_units, out);
}

bool byte_size_parse(const char *text, int64_t *bytes)
{
    return parse(text, byte_units, INT64_MAX, bytes);
}

void byte_size_print(int64_t bytes, struct buffer *out)
{
    print(bytes, byte_units, out);
}

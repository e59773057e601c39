#include "draw/vitals.h"

enum { LOW_PERCENT = 30, HURT_PERCENT = 60, LOW_OIL_PERCENT = 15 };

static bool is_at_most(int value, int maximum, int percent)
{
    return (long long)value * 100 <= (long long)maximum * percent;
}

bool vitals_health_is_low(const struct actor *actor)
{
    struct stat_value health = actor->stats[STAT_HEALTH];
    return is_at_most(health.current, health.maximum, LOW_PERCENT);
}

struct gauge vitals_health_gauge(const struct actor *actor, int width)
{
    struct stat_value health = actor->stats[STAT_HEALTH];
    struct gauge gauge = {health.current, health.maximum, width, INK_GOOD};

    if (vitals_health_is_low(actor))
        gauge.ink = INK_BAD;
    else if (is_at_most(health.current, health.maximum, HURT_PERCENT))
        gauge.ink = INK_WARNING;
    return gauge;
}

struct gauge vitals_oil_gauge(const struct lantern *lantern, int width)
{
    bool low = is_at_most(lantern->oil, lantern->capacity, LOW_OIL_PERCENT);
    return (struct gauge){lantern->oil, lantern->capacity, width, low ? INK_BAD : INK_FLAME};
}

#include "base/rate_limit.h"

int64_t rate_limit_credit(const struct rate_limit *limit, int64_t burst, int64_t now)
{
    return limit->empty_at == 0 || now - limit->empty_at > burst ? burst : now - limit->empty_at;
}

bool rate_limit_take(struct rate_limit *limit, int64_t cost, int64_t burst, int64_t now)
{
    if (rate_limit_credit(limit, burst, now) < cost)
        return false;
    rate_limit_charge(limit, cost, burst, now);
    return true;
}

void rate_limit_charge(struct rate_limit *limit, int64_t cost, int64_t burst, int64_t now)
{
    limit->empty_at = now - rate_limit_credit(limit, burst, now) + cost;
}

int64_t rate_limit_delay(const struct rate_limit *limit, int64_t now)
{
    return limit->empty_at > now ? limit->empty_at - now : 0;
}

/*
 * A token bucket whose tokens are microseconds. Credit grows as time passes, up to `burst`, and
 * each use takes its `cost` from it. So "10 a minute" is a cost of 6 seconds and a burst of 60.
 * Every `now` is from clock_microseconds. A zeroed struct has full credit.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct rate_limit {
    /* When the credit was zero or, if it is overdrawn, when it will be. 0 before the first use. */
    int64_t empty_at;
};

/* At most `burst`, and negative if overdrawn. */
int64_t rate_limit_credit(const struct rate_limit *limit, int64_t burst, int64_t now);

/* Takes the cost if there is credit for all of it. Otherwise takes nothing and returns false. */
bool rate_limit_take(struct rate_limit *limit, int64_t cost, int64_t burst, int64_t now);

/* Takes the cost of work already done, even if that overdraws. A negative cost is a refund. */
void rate_limit_charge(struct rate_limit *limit, int64_t cost, int64_t burst, int64_t now);

/* Microseconds until the credit is not overdrawn; 0 if it is not. */
int64_t rate_limit_delay(const struct rate_limit *limit, int64_t now);

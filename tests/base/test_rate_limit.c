#include "base/rate_limit.h"
#include "support/test.h"

enum { COST = 10, BURST = 3 * COST };

static int take_all(struct rate_limit *limit, int64_t now)
{
    int taken = 0;
    while (taken < 100 && rate_limit_take(limit, COST, BURST, now))
        taken++;
    return taken;
}

TEST(a_new_limit_has_its_whole_burst_even_just_after_the_clock_began)
{
    ck_assert_int_eq(take_all(&(struct rate_limit){0}, 1), 3);
}

TEST(credit_comes_back_with_time_but_never_exceeds_the_burst)
{
    struct rate_limit limit = {0};
    ck_assert_int_eq(take_all(&limit, 1000), 3);
    ck_assert_int_eq(take_all(&limit, 1000 + COST - 1), 0);
    ck_assert_int_eq(take_all(&limit, 1000 + COST), 1);
    ck_assert_int_eq(take_all(&limit, 5000), 3);
}

TEST(a_charge_can_overdraw_and_a_refund_cannot_overfill)
{
    struct rate_limit limit = {0};
    rate_limit_charge(&limit, BURST, BURST, 1000);
    ck_assert_int_eq(rate_limit_delay(&limit, 1000), 0);
    rate_limit_charge(&limit, 7, BURST, 1000);
    ck_assert_int_eq(rate_limit_credit(&limit, BURST, 1000), -7);
    ck_assert_int_eq(rate_limit_delay(&limit, 1002), 5);
    rate_limit_charge(&limit, -5 * BURST, BURST, 1002);
    ck_assert_int_eq(take_all(&limit, 1002), 3);
}

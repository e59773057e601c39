#include "base/clock.h"
#include "support/test.h"

#include <stdlib.h>
#include <time.h>

TEST(a_time_is_formatted_in_utc_whatever_the_zone)
{
    setenv("TZ", "EAST-9", 1);
    tzset();
    ck_assert(strcmp(clock_format(951868799, "%FT%TZ").text, "2000-02-29T23:59:59Z") == 0);
    ck_assert(strcmp(clock_date(951868799).text, "2000-02-29") == 0);
}

TEST(a_time_that_is_out_of_range_or_does_not_fit_gives_no_text)
{
    ck_assert(strcmp(clock_date(INT64_MAX).text, "") == 0);
    ck_assert(strcmp(clock_format(0, "%F %F %F %F %F").text, "") == 0);
}

#include "base/clock.h"
#include "base/memory.h"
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

TEST(a_time_is_read_as_people_write_it_and_only_if_it_exists)
{
    static const char *const same[] = {"2027-01-31 18:00", "2027-1-31  18:00:00",
                                       "2027-01-31T18:00:00Z", "2027-01-31 18:00 UTC"};
    static const char *const wrong[] = {"",
                                        "2027-02-30",
                                        "27-01-31",
                                        "2027-01-31 24:00",
                                        "2027-01-31 18",
                                        "2027-01-31 18:00 CET",
                                        "2027-01-31 6:00 pm"};
    int64_t seconds = 0;
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        REQUIRE(clock_parse(same[i], &seconds), "%s", same[i]);
        ck_assert_int_eq(seconds, 1801418400);
    }
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        REQUIRE(!clock_parse(wrong[i], &seconds), "%s", wrong[i]);
}

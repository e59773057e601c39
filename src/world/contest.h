/* What makes a world a contest: one seed for everyone, between two times, for so many tries. */
#pragma once

#include "base/random.h"

struct contest {
    struct seed seed;
    int64_t opens, closes; /* seconds from 1970; 0 if the world does not say */
    int tries;             /* for each account; 0 for no limit */
};

enum contest_phase { CONTEST_COMING, CONTEST_OPEN, CONTEST_CLOSED };

static inline enum contest_phase contest_phase(const struct contest *contest, int64_t now)
{
    if (now < contest->opens)
        return CONTEST_COMING;
    return contest->closes != 0 && now >= contest->closes ? CONTEST_CLOSED : CONTEST_OPEN;
}

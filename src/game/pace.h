/*
 * Keeps something that several heroes share in step with the busiest of them. When one hero's turn
 * moves it on, each of the others is credited a turn, which then does not move it again. So four
 * heroes do not make it four times as fast, and an idle one does not hold it up.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PARTY_MAX = 4 };

/* Zeroed, nobody has credit. */
struct pace {
    uint8_t credit[PARTY_MAX]; /* by seat */
};

/* Counts a turn of the hero in `seat`, and is true if the thing moves on. `most` bounds credit. */
static inline bool pace_take_turn(struct pace *pace, int seat, int most)
{
    if (pace->credit[seat] > 0) {
        pace->credit[seat]--;
        return false;
    }
    for (int other = 0; other < PARTY_MAX; other++) {
        if (other != seat && pace->credit[other] < most)
            pace->credit[other]++;
    }
    return true;
}

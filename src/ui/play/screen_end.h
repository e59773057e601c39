/* The last screen of a game: death, victory, or a game given up. */
#pragma once

#include "ui/player.h"

struct game_ending {
    int rank;            /* in the scores, from 1; 0 if the game is not listed */
    int64_t best_before; /* the account's most points in this world until now, or 0 */
    int field;           /* how many it is ranked among, or 0 to leave that out */
    const char *share;   /* a line to paste to friends, or NULL */
    const char *seed;    /* NULL while it is a secret, or where it means nothing */
    const char *note;    /* a sentence, such as why the game is not listed; or NULL */
};

/* The host calls this once the ending of the player's own game is stored. The strings are copied.
 */
void screen_end_open(struct player *player, const struct game_ending *ending);

/*
 * What harm could this command do? The answer is the worst that the dice could bring, going only by
 * what the player knows. Screens ask before a command that has a warning, and the pilot and held
 * keys stop short of one that could be fatal. Only a run of unlikely stuns is left out of account.
 *
 * A new hazard gets a clause in foresight.c, under the command that meets it.
 */
#pragma once

#include "game/game.h"
#include "game/phrase.h"

struct foresight {
    /* A sentence on what the hero would bring on themselves, or waste; "" if nothing. */
    struct phrase warning;

    int harm;            /* the most health lost before the next command, enemies' blows included */
    bool fatal;          /* that is all the health there is */
    const char *culprit; /* the name of what would do the most of it; NULL if there is no harm */
};

struct foresight foresight_of(const struct hero *hero, struct command command);

/* How a throw at one cell would go. */
struct throw_forecast {
    struct point landing;   /* the hero's own cell if there is no room to throw */
    int radius;             /* of the known blast or fire around `landing`; -1 if there is none */
    struct phrase obstacle; /* a sentence on why it would land elsewhere; "" if it would not */
};

struct throw_forecast foresight_throw(const struct hero *hero, const struct thing *kind,
                                      struct point target);

/* Whether a blast of that radius would reach the cell, past the walls that are known. */
bool foresight_blast_reaches(const struct hero *hero, struct point centre, int radius,
                             struct point cell);

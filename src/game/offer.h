/*
 * The lenses from which a hero may choose one, with COMMAND_LENS. An offer follows from the seed,
 * the depth reached and the choices made. It stands until it is answered, and holds up nothing.
 */
#pragma once

#include "game/game.h"

enum { OFFER_SIZE = 3 };

struct offer {
    int count;                              /* 0: nothing is on offer */
    const struct thing *lenses[OFFER_SIZE]; /* lettered from a */
    int number;                             /* its place in the hero's lens_depths */
};

/* The earliest offer that the hero has yet to answer. */
struct offer offer_to(const struct hero *hero);

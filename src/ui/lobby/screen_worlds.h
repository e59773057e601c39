/* The list of worlds to play. A single world starts at once, unless that could spend a try. */
#pragma once

#include "ui/player.h"

enum worlds_purpose {
    WORLDS_FOR_PLAY,
    WORLDS_FOR_PARTY,
    WORLDS_FOR_SEED /* skips the list, and asks for a seed for the first world that takes one */
};

void screen_worlds_open(struct player *player, enum worlds_purpose purpose);

/* The list of worlds to play. If there is only one, its game starts and no list is shown. */
#pragma once

#include "ui/player.h"

enum worlds_purpose {
    WORLDS_FOR_PLAY,
    WORLDS_FOR_SEED /* skips the list, and asks for a seed for the first world that takes one */
};

void screen_worlds_open(struct player *player, enum worlds_purpose purpose);

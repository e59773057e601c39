/* The first screen, and the one that every other leads back to. */
#pragma once

#include "ui/player.h"

/* Call once, right after player_init. */
void screen_lobby_open(struct player *player);

/* The games that can be watched, a page at a time. */
#pragma once

#include "ui/player.h"

void screen_live_games_open(struct player *player);

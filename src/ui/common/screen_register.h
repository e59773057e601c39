/* The form for a new account, opened from the lobby or by a guest who is leaving a game. */
#pragma once

#include "ui/player.h"

void screen_register_open(struct player *player);

/* The bottom row of the game screen. It shows nothing that changes every turn, to save bytes. */
#pragma once

#include "ui/player.h"

void status_draw(const struct player *player, const struct canvas *canvas);

/* The panel beside the map on a wide screen: the hero, the gear, and the monsters in sight. */
#pragma once

#include "ui/player.h"

/* Draws nothing on a narrow screen. */
void sidebar_draw(const struct player *player, const struct canvas *canvas);

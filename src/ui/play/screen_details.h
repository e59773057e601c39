/* All that is known of one cell. */
#pragma once

#include "ui/player.h"

void screen_details_open(struct player *player, struct point point);

/* Earlier messages and notices, in the order they came. */
#pragma once

#include "ui/player.h"

void screen_history_open(struct player *player);

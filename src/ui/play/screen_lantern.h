/* The fallen lantern underfoot: whose it was, its last line, and what can be done with it. */
#pragma once

#include "ui/player.h"

/* False, with nothing opened, if there is none, or an item lies on it. */
bool screen_lantern_open(struct player *player);

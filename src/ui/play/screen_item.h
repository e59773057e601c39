/* One item of the backpack, and what can be done with it. */
#pragma once

#include "ui/player.h"

/* The inventory must be the top screen: using the item closes both. */
void screen_item_open(struct player *player, char letter);

/* A cursor on the map, to look, to pick where to travel, or to aim a throw. */
#pragma once

#include "ui/player.h"

void screen_cursor_look(struct player *player);
void screen_cursor_travel(struct player *player);

/* `letter` names the item of the backpack to throw. */
void screen_cursor_throw(struct player *player, char letter);

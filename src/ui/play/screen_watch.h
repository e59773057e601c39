/* Watching another's game. No key leads from here to a command. */
#pragma once

#include "ui/player.h"

/* The host calls this. The game stays valid until the host's `leave`, or player_lose_game. */
void screen_watch_open(struct player *player, const struct hero *hero, const char *name);

/* The list of a game's commands, in which a player chooses their own keys. */
#pragma once

#include "ui/player.h"

void screen_keys_open(struct player *player);

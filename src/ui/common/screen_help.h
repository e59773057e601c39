/* The help: the keys as they are bound now, the map's signs, and the rules in brief. */
#pragma once

#include "ui/player.h"

void screen_help_open(struct player *player);

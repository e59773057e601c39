/* The hero's numbers, lantern, lasting effects and gear. */
#pragma once

#include "ui/player.h"

void screen_character_open(struct player *player);

/* What the story has asked of the hero. Without a goal it gives a hint, and opens nothing. */
#pragma once

#include "ui/player.h"

void screen_goal_open(struct player *player);

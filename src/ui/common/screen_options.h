/* The options. Each change takes effect at once, so the screen itself is the preview. */
#pragma once

#include "ui/player.h"

void screen_options_open(struct player *player);

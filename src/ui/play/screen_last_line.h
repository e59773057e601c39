/* After a death: the choice of the line that others will read on the hero's lantern. */
#pragma once

#include "ui/player.h"

void screen_last_line_open(struct player *player);

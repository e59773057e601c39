/* Shows a guest the code that resumes the game after a dropped connection. */
#pragma once

#include "ui/player.h"

void screen_guest_code_open(struct player *player);

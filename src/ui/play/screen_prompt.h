/* Questions that take one key, asked in the message rows. */
#pragma once

#include "ui/player.h"

void screen_prompt_viewport(struct player *player);
void screen_prompt_lantern(struct player *player);
void screen_prompt_quit(struct player *player);

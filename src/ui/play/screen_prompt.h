/* Questions that take one key, asked in the message rows. */
#pragma once

#include "ui/player.h"

void screen_prompt_viewport(struct player *player);
void screen_prompt_lantern(struct player *player);
void screen_prompt_quit(struct player *player);

/*
 * For a key that may be part of a paste: closes an open question, and is true, if the key is no
 * answer or is the one that abandons the game.
 */
bool screen_prompt_dismiss_for_paste(struct player *player, uint32_t key);

/* Bots in a party. One leads, and the others keep near, fight, share what they find and relight. */
#pragma once

#include "bot/bot.h"

/*
 * Fills the game's seats up to `size`, and plays it to its end. The last `parked` heroes stay where
 * they arrive, as a reserve: they act only when attacked, or when all the others have fallen.
 */
void company_play(struct game *game, struct bot_style style, int size, int parked);

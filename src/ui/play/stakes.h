/* Tells when a key that may have been pasted is too risky to play. */
#pragma once

#include "ui/player.h"

/* Whether that key, if it was not meant, could now cost the player's game. */
bool stakes_are_high(const struct player *player, uint32_t key);

/*
 * Unidentified items. In a world with generated levels, potions and scrolls swap their guises
 * ("murky potion") and colours at random, and go by those until one is tried.
 */
#pragma once

#include "game/game.h"

/* Deals the guises out by the seed. */
void disguise_deal(struct game *game);

/* NULL if that kind goes by its own name from the start. */
struct disguise *disguise_find(const struct game *game, const struct thing *kind);

/* The player learns what that kind is, and is told if that is news. */
void disguise_reveal(struct hero *hero, const struct thing *kind);

/* The bottom row of the game screen. It shows nothing that changes every turn, to save bytes. */
#pragma once

#include "ui/player.h"

/* `shown` is a digest of what the row showed, or 0. The row is drawn only if that has changed. */
void status_draw(const struct player *player, const struct canvas *canvas, uint64_t *shown);

/* Makes one whole picture of what a player sees: the game if it shows, and the top screen over it.
 */
#pragma once

#include "ui/player.h"

/*
 * First brings the viewport and the screen up to date and notes which messages are being shown;
 * the drawing that follows takes the player as const. Resets the grid. Send the result with
 * `player->capabilities`.
 */
void frame_draw(struct player *player, struct grid *grid);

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

/* What else a frame can give. Each is reset first, and may be NULL. */
struct frame_extras {
    struct buttons *buttons;

    /*
     * For a browser. The grid then has CELL_CLEAR around a dialog, and in place of a map of tiles;
     * `marks` gets the size of that map, or 0, and what the screens draw over it.
     */
    struct grid *marks;
};

void frame_draw_with(struct player *player, struct grid *grid, struct frame_extras extras);

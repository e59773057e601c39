/* Makes one whole picture of what a player sees: the game if it shows, and the top screen over it.
 */
#pragma once

#include "term/display.h"
#include "ui/hud.h"
#include "ui/player.h"

/*
 * First brings the viewport and the screen up to date and notes which messages are being shown;
 * the drawing that follows takes the player as const. Resets the grid. Send the result with
 * `player->capabilities`.
 */
void frame_draw(struct player *player, struct grid *grid);

/* What one terminal was last sent. Zeroed, it makes the next frame a whole one. */
struct frame_memory {
    uint64_t setting; /* a digest of all that must stay the same for a partial frame, or 0 */
    struct hud_memory hud;
};

/*
 * As frame_draw, but while only the game is seen and the map has not scrolled, the grid is a
 * partial one, with only what can have changed. Every grid from here must be given to that display.
 */
void frame_draw_changes(struct player *player, struct grid *grid, const struct display *display,
                        struct frame_memory *memory);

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

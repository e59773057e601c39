/*
 * The dialog in which a story tells or asks something. The game holds the text (hero_panel), and
 * both functions need it to have one. A key still held down from the last move cannot close it.
 */
#pragma once

#include "ui/player.h"

/* A zeroed struct is ready for use. */
struct story_panel {
    uint32_t held_key; /* the last key before the panel opened */
    uint32_t answer;   /* the letter that waits for Enter to confirm it, or KEY_NONE */
};

/* The panel scrolls with the top screen's scroll. */
void story_panel_key(struct player *player, struct story_panel *panel, uint32_t key);
void story_panel_draw(const struct player *player, const struct story_panel *panel,
                      const struct canvas *canvas, struct scroll *scroll);

/*
 * The panel in which a story tells or asks. The game holds the text; this is how far the player has
 * read. No key that may still be held down from the last move can dismiss or answer it.
 */
#pragma once

#include "ui/window.h"

/* Zeroed, it is ready for the next panel. */
struct story_panel {
    struct scroll scroll;
    uint32_t held_key; /* the last key before the panel opened */
    uint32_t answer;   /* 'y' or 'n' while it waits for Enter, else KEY_NONE */
};

/* These two need the game to have a panel. */
void story_panel_key(struct player *player, struct story_panel *panel, uint32_t key);
void story_panel_draw(const struct player *player, struct story_panel *panel,
                      const struct canvas *canvas);

/* Story text of any length, with its keys named. */
void story_panel_write(struct pen *pen, enum ink ink, const struct keymap *keymap,
                       const char *text);

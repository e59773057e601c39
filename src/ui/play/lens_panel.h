/*
 * The dialog in which the player chooses a lens. It opens by itself once on each level while an
 * offer stands, and is no obstacle: a key that means nothing to it puts the choice off.
 */
#pragma once

#include "ui/player.h"

/* A zeroed struct is ready for use. */
struct lens_panel {
    char selected; /* the letter that Enter would take, or NUL */
    bool put_off;
    uint32_t put_off_on; /* the game's arrival_count at that time */
};

bool lens_panel_is_put_off(const struct player *player, const struct lens_panel *panel);
bool lens_panel_is_shown(const struct player *player, const struct lens_panel *panel);

/* False if the panel has closed and left the key for the game. */
bool lens_panel_key(struct player *player, struct lens_panel *panel, uint32_t key);
void lens_panel_draw(const struct player *player, const struct lens_panel *panel,
                     const struct canvas *canvas, struct scroll *scroll);

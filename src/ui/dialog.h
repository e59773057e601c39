/*
 * A window as a screen shows it: with the player's hint and notice in it and, over a game, placed
 * so as to leave the status row and the sidebar free.
 */
#pragma once

#include "ui/player.h"
#include "widget/window.h"

enum { DIALOG_CHOICES_MAX = 5 };

struct dialog {
    const char *title; /* or NULL */
    int width;         /* of the text, if the screen allows */
    void (*write)(struct pen *pen, const struct player *player, const void *state);
    const void *state;
    const struct choice *choices; /* or NULL */
    struct scroll *scroll;        /* NULL to scroll only as far as the pen's focus needs */
};

void dialog_draw(const struct player *player, const struct canvas *canvas, struct dialog dialog);

/* The keys of a dialog that is only read: they scroll the top screen, or close it. */
void dialog_reading_key(struct player *player, uint32_t key);
extern const struct choice dialog_reading_choices[];

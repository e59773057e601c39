/*
 * A framed window that sizes itself to its text, scrolls when the screen is too small for it, and
 * shows the player's hint and notices. Its text is written anew for each frame.
 */
#pragma once

#include "ui/pen.h"
#include "ui/player.h"

enum { WINDOW_NARROW = 44, WINDOW_MEDIUM = 60, WINDOW_WIDE = 76 };
enum { WINDOW_CHOICES_MAX = 4 };

/* Zeroed, it is at the top. Drawing keeps it within the text. */
struct scroll {
    int top;
    int page;       /* rows that were shown */
    bool has_below; /* there were more after them */
};

struct window {
    const char *title; /* or NULL */
    int width;         /* of the text, if the screen allows */
    void (*write)(struct pen *pen, const struct player *player, const void *state);
    const void *state;
    const struct choice *choices;
    struct scroll *scroll; /* may be NULL if the text has a focus, or is short */
};

void window_draw(const struct player *player, const struct canvas *canvas, struct window window);

/* Arrows, pages, Home and End. False for any other key. */
bool window_scroll(struct scroll *scroll, uint32_t key);

/* Keys for a window that is only to be read: it scrolls, and closes the top screen when done. */
void window_read(struct player *player, struct scroll *scroll, uint32_t key);
extern const struct choice window_reading_choices[];

/*
 * A framed, centred window that sizes itself to its text, and scrolls when the screen is too small.
 * Under the text come a banner (the hint, or else the notice) and the keys that can be pressed.
 * Nothing is kept between frames but the caller's struct scroll.
 */
#pragma once

#include "widget/pen.h"

enum { WINDOW_NARROW = 44, WINDOW_MEDIUM = 60, WINDOW_WIDE = 76 };

/* How far a window is scrolled. A zeroed struct is at the top. */
struct scroll {
    int top;        /* the first row of text to show */
    int page;       /* how many rows were last shown */
    bool has_below; /* more rows follow those */
};

struct window {
    const char *title; /* or NULL */
    int width;         /* of the text, if the screen allows */

    /* Writes the text. Called several times a frame, to measure and to draw. */
    void (*write)(struct pen *pen, const void *context);
    const void *context;
    const struct choice *choices; /* or NULL */

    /* Where to centre the window. The rows above this box are taken too if the window needs them.
     */
    struct box room;
    const char *hint;   /* or "" */
    const char *notice; /* or NULL. Left out while rows above `room` are free to show it. */
};

/* Returns `scroll` as shown: brought within the text, and moved to keep the pen's focus in view. */
struct scroll window_draw(const struct canvas *canvas, const struct window *window,
                          struct scroll scroll);

/* Scrolls for an arrow, a page key, Space, Home or End. False for any other key. */
bool window_scroll(struct scroll *scroll, uint32_t key);

/* A screen that is only read, such as the help: a dialog that scrolls, and closes on Esc. */
#pragma once

#include "ui/dialog.h"

struct page {
    const char *title;
    int width;
    void (*write)(struct pen *pen, const struct player *player, const void *text);
    bool from_end; /* it opens scrolled to its last rows */
};

/* `page` must outlive the screen. `text` is copied and handed to `write`; it may be NULL. */
void screen_page_open(struct player *player, const struct page *page, const char *text);

/* What a browser's page would show, read from the daemon's messages (scene/scene.h). */
#pragma once

#include "scene/tiles.h"

enum { LOOK_MASK = (1 << LOOK_BITS) - 1 };
enum { VIEW_ORIGIN = 4, VIEW_HERO = 6, VIEW_FLOOR = 9, VIEW_NUMBERS };

struct page {
    struct grid text, map;
    int view[VIEW_NUMBERS];
    bool is_passage[LOOK_MASK + 1]; /* by look: a door or water */
    const uint8_t *next;
};

struct page *page_new(void);
void page_free(struct page *page);
void page_read(struct page *page, const uint8_t *message, size_t length);

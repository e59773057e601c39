/* What a browser's page would show, read from the daemon's messages (scene/scene.h). */
#pragma once

#include "bench/load/screen.h"

#include <stdint.h>

/* What the page asks for in a window of 1280x720. */
#define PAGE_SIZE_MESSAGE "size 140 37 9 18 32"

struct page;

struct page *page_new(void);
void page_free(struct page *page);
void page_read(struct page *page, const uint8_t *message, size_t length);

/* Fits the messages, the status row, and a dialog or else the map in letters on the screen. */
void page_show(const struct page *page, struct screen *screen);

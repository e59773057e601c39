/* A browser's page (support/page.h) as a screen that the players can read. */
#pragma once

#include "bench/load/screen.h"

/* What the page asks for in a window of 1280x720. */
#define PAGE_SIZE_MESSAGE "size 140 37 9 18 32"

struct page;

/* Fits the messages, the status row, and a dialog or else the map in letters on the screen. */
void page_show(const struct page *page, struct screen *screen);

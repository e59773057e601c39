/*
 * The characters on an 80x24 terminal. libvterm reads the bytes; colours are dropped and all that
 * is not ASCII becomes '?', so that ten thousand screens stay small and quick to search.
 */
#pragma once

#include "base/geometry.h"

#include <stddef.h>
#include <vterm.h>

enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24 };

struct screen {
    VTerm *terminal;
    char cells[SCREEN_HEIGHT][SCREEN_WIDTH];
};

struct screen *screen_new(void);
void screen_free(struct screen *screen);
void screen_feed(struct screen *screen, const char *bytes, size_t length);

/* A blank outside the screen. */
char screen_at(const struct screen *screen, struct point point);
struct point screen_cursor(const struct screen *screen);

/* Looks from the start of `first_row` on. `where` may be NULL. */
bool screen_find(const struct screen *screen, int first_row, const char *text, struct point *where);
bool screen_shows(const struct screen *screen, const char *text);

/* Writes it to standard error, to explain a failure. */
void screen_dump(const struct screen *screen);

/*
 * The characters on a terminal. libvterm reads the bytes; colours are dropped and all that
 * is not ASCII becomes '?', so that ten thousand screens stay small and quick to search.
 */
#pragma once

#include "base/geometry.h"

#include <stddef.h>
#include <vterm.h>

enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24 };
enum { SCREEN_WIDTH_LARGEST = 320, SCREEN_HEIGHT_LARGEST = 100 };

struct screen {
    VTerm *terminal;
    struct size size;
    char cells[]; /* row after row */
};

static inline char *screen_row(struct screen *screen, int y)
{
    return screen->cells + (ptrdiff_t)y * screen->size.width;
}

struct screen *screen_new(struct size size);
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

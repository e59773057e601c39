/* A terminal for tests to look at: libvterm, fed the bytes that a client would get. */
#pragma once

#include "base/geometry.h"

#include <stddef.h>
#include <stdint.h>

struct vt;

enum { VT_DEFAULT_COLOR = -1 };

struct vt_cell {
    uint32_t character;    /* ' ' if empty; 0 in the second cell of a wide character */
    int color, background; /* of the 256-colour palette, or VT_DEFAULT_COLOR */
    bool bold, reverse;
};

struct vt_modes {
    bool cursor_visible, alternate_screen, bracketed_paste, wraps;
    bool plain_pen; /* no colour or attribute is in force */
};

struct vt *vt_new(struct size size);
void vt_free(struct vt *vt);

void vt_feed(struct vt *vt, const void *bytes, size_t length);
void vt_resize(struct vt *vt, struct size size);
struct size vt_size(const struct vt *vt);

struct vt_cell vt_cell(const struct vt *vt, struct point at);
struct point vt_cursor(const struct vt *vt);
struct vt_modes vt_modes(const struct vt *vt);

/* True if every mode is as a shell would want it. */
bool vt_is_restored(const struct vt *vt);

/* UTF-8 without trailing blanks; the screen has a newline after each row. Good until the next call.
 */
const char *vt_row(struct vt *vt, int y);
const char *vt_screen(struct vt *vt);

/* Looks for text within one row, from row `top` down. `at` may be NULL. */
bool vt_find(struct vt *vt, const char *text, int top, struct point *at);

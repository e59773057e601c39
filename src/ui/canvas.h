/* A grid together with the look of the game: its inks, frames and gauges on one kind of terminal.
 */
#pragma once

#include "term/grid.h"

/* What text means; the canvas picks a style that the terminal can show. */
enum ink {
    INK_PLAIN,
    INK_DIM,
    INK_FRAME,
    INK_TITLE,
    INK_KEY,
    INK_STRONG,
    INK_GOOD,
    INK_WARNING,
    INK_BAD,
    INK_ALARM,
    INK_STORY,
    INK_NOTICE,
    INK_FLAME,
    INK_COUNT
};

struct canvas {
    struct grid *grid;
    enum color_depth colors;
    bool lines;      /* walls, frames and gauges may be drawn with more than ASCII */
    bool for_reader; /* a screen reader would speak any decoration */
};

struct box {
    struct point corner; /* top-left */
    struct size size;
};

struct style canvas_style(const struct canvas *canvas, enum ink ink);

/* The style of a colour from a world's files, 0xRRGGBB. */
struct style canvas_rgb_style(const struct canvas *canvas, uint32_t rgb);

void canvas_clear(const struct canvas *canvas, struct box box);

/* Clears the box and draws its edge, with the title in the top of it. */
void canvas_frame(const struct canvas *canvas, struct box box, const char *title);

void canvas_upright_rule(const struct canvas *canvas, struct point top, int height);

/* A bar that is empty only at 0 and full only at `maximum`. */
struct gauge {
    int value, maximum;
    int width;
    enum ink ink;
};

void canvas_gauge(const struct canvas *canvas, struct point at, struct gauge gauge);

/* Shows the terminal's own cursor there. */
void canvas_place_cursor(const struct canvas *canvas, struct point at);

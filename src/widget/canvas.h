/* A grid to draw on, with the text styles, frames and gauges that suit one player's terminal. */
#pragma once

#include "term/grid.h"
#include "term/palette.h"
#include "widget/buttons.h"

/* The role of a piece of text. The canvas turns an ink into a style that the terminal can show. */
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
    struct palette palette;
    bool line_drawing;       /* walls, frames and gauges may be drawn with more than ASCII */
    bool screen_reader;      /* decoration is left out, since it would be read aloud */
    struct buttons *buttons; /* where a click is a key; NULL if nobody asks */
    struct grid *marks; /* NULL unless the map is tiles; then what is drawn over it goes here */
};

struct style canvas_style(const struct canvas *canvas, enum ink ink);

/* The style of a colour from a world's files, 0xRRGGBB. */
struct style canvas_rgb_style(const struct canvas *canvas, uint32_t rgb);

void canvas_clear(const struct canvas *canvas, struct box box);

/* Clears the box and draws its border. The title, which may be NULL, goes in the top border. */
void canvas_frame(const struct canvas *canvas, struct box box, const char *title);

void canvas_vertical_line(const struct canvas *canvas, struct point top, int height);

/* A bar that is empty only at 0 and full only at `maximum`. */
struct gauge {
    int value, maximum;
    int width;
    enum ink ink;
};

/* How many of its cells are full. */
int canvas_gauge_fill(struct gauge gauge);

void canvas_gauge(const struct canvas *canvas, struct point at, struct gauge gauge);

/* Shows the terminal's cursor at that cell. It is hidden in a frame that does not call this. */
void canvas_place_cursor(const struct canvas *canvas, struct point at);

/* Colours as terminals number them, and the nearest that a terminal can show. */
#pragma once

#include <stdint.h>

enum color_depth { COLOR_DEPTH_NONE, COLOR_DEPTH_16, COLOR_DEPTH_256 };

/* The start of the 256-colour palette. Its 0, black, stands for the terminal's own text colour. */
enum {
    COLOR_DEFAULT,
    COLOR_RED,
    COLOR_GREEN,
    COLOR_YELLOW,
    COLOR_BLUE,
    COLOR_MAGENTA,
    COLOR_CYAN,
    COLOR_WHITE,
    COLOR_GREY,
    COLOR_BRIGHT_RED,
    COLOR_BRIGHT_GREEN,
    COLOR_BRIGHT_YELLOW,
    COLOR_BRIGHT_BLUE,
    COLOR_BRIGHT_MAGENTA,
    COLOR_BRIGHT_CYAN,
    COLOR_BRIGHT_WHITE,
    COLOR_BASIC_COUNT
};

/* Dark shades in 256 colours. In 16, the greys are not shown and the others are the plain hues. */
enum background {
    BACKGROUND_DEFAULT,
    BACKGROUND_CHARCOAL,
    BACKGROUND_GREY,
    BACKGROUND_RED,
    BACKGROUND_GREEN,
    BACKGROUND_AMBER,
    BACKGROUND_BLUE,
    BACKGROUND_PURPLE,
    BACKGROUND_COUNT
};

struct rgb {
    int red, green, blue; /* from 0 to 255 */
};

/* Between red, green and blue and the 256-colour palette, less its basic colours, which vary. */
struct rgb color_rgb(int color);
uint8_t color_nearest(struct rgb rgb);

/* The nearest colour to 0xRRGGBB, without a search. In 16 it keeps the hue and is never black. */
uint8_t color_from_rgb(uint32_t rgb, enum color_depth depth);

/* The same for a colour of the 256-colour palette. */
uint8_t color_reduce(uint8_t color, enum color_depth depth);

/* The palette's number for a background, or COLOR_DEFAULT where it is not shown. */
uint8_t color_of_background(enum background background, enum color_depth depth);

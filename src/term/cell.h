/* A character and its style, packed into 32 bits so that cells that look the same are equal. */
#pragma once

#include "term/color.h"

#include <stdbool.h>

/* A zeroed struct is the terminal's plain text. */
struct style {
    uint8_t color;      /* of the 256-colour palette */
    uint8_t background; /* enum background */
    bool bold, reverse;
};

enum {
    CELL_BLANK = 0,     /* a plain space */
    CELL_WIDE_TAIL = 1, /* stands in the second cell of a double-width character */
    CELL_CLEAR = 2,     /* only for a browser: what lies under the text shows here */

    CELL_CHARACTER_MASK = (1 << 18) - 1, /* enough for every printable Unicode character */
    CELL_COLOR_SHIFT = 18,
    CELL_COLOR_MASK = 0xff << CELL_COLOR_SHIFT,
    CELL_BACKGROUND_SHIFT = 26,
    CELL_BACKGROUND_MASK = (BACKGROUND_COUNT - 1) << CELL_BACKGROUND_SHIFT,
    CELL_BOLD = 1 << 29,
    CELL_REVERSE = 1 << 30,
    CELL_STYLE_MASK = CELL_COLOR_MASK | CELL_BACKGROUND_MASK | CELL_BOLD | CELL_REVERSE,
};

static inline uint32_t cell_make(uint32_t character, struct style style)
{
    uint32_t background = (uint32_t)style.background << CELL_BACKGROUND_SHIFT;
    if (character == ' ' && !style.reverse)
        return background;
    return (character == ' ' ? 0 : character) | (uint32_t)style.color << CELL_COLOR_SHIFT |
           background | (style.bold ? CELL_BOLD : 0) | (style.reverse ? CELL_REVERSE : 0);
}

static inline uint32_t cell_character(uint32_t cell)
{
    uint32_t character = cell & CELL_CHARACTER_MASK;
    return character ? character : ' ';
}

static inline bool cell_is_tail(uint32_t cell)
{
    return (cell & CELL_CHARACTER_MASK) == CELL_WIDE_TAIL;
}

static inline struct style cell_style(uint32_t cell)
{
    return (struct style){
        .color = (uint8_t)((cell & CELL_COLOR_MASK) >> CELL_COLOR_SHIFT),
        .background = (uint8_t)((cell & CELL_BACKGROUND_MASK) >> CELL_BACKGROUND_SHIFT),
        .bold = (cell & CELL_BOLD) != 0,
        .reverse = (cell & CELL_REVERSE) != 0,
    };
}

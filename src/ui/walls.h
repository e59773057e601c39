/* Chooses the line that a wall is drawn with, from what is known of the cells around it. */
#pragma once

#include <stdint.h>

/* What a cell is to the walls beside it. Unknown and void are 0. */
enum {
    WALLS_JOINS = 1, /* a wall, or a door in one */
    WALLS_OPEN = 2,
};

/* Each pointer is to the middle of three cells in a row. A wall deep in rock is a space. */
uint32_t walls_glyph(const uint8_t *above, const uint8_t *beside, const uint8_t *below);

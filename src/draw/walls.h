/* Chooses the line that a wall is drawn with, from what is known of the cells around it. */
#pragma once

#include <stdint.h>

/* A cell's shape: how it affects the walls next to it. Unknown and void cells are 0. */
enum {
    WALLS_JOINS = 1, /* a wall, or a door in one */
    WALLS_OPEN = 2,  /* floor, or any other terrain */
};

/* Each pointer is to the middle of three shapes in a row. A wall with no open side is a space. */
uint32_t walls_glyph(const uint8_t *above, const uint8_t *beside, const uint8_t *below);

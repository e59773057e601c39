#include "draw/walls.h"

#include <stdbool.h>

enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };

/* Only the face of the rock is drawn: two walls join if open ground runs along them. */
static bool joins(uint8_t neighbour, int flanks)
{
    return (neighbour & WALLS_JOINS) && (flanks & WALLS_OPEN);
}

uint32_t walls_glyph(const uint8_t *above, const uint8_t *beside, const uint8_t *below)
{
    static const uint32_t glyphs[] = U"■│─└││┌├─┘─┴┐┤┬┼";
    int sides = beside[-1] | beside[1];
    int ends = above[0] | below[0];
    int corners = above[-1] | above[1] | below[-1] | below[1];

    if (!((sides | ends | corners) & WALLS_OPEN))
        return ' ';
    return glyphs[(joins(above[0], sides | above[-1] | above[1]) ? NORTH : 0) |
                  (joins(beside[1], ends | above[1] | below[1]) ? EAST : 0) |
                  (joins(below[0], sides | below[-1] | below[1]) ? SOUTH : 0) |
                  (joins(beside[-1], ends | above[-1] | below[-1]) ? WEST : 0)];
}

#include "term/mouse.h"

#include "base/memory.h"

enum {
    XTERM_MODIFIERS = 4 | 8 | 16,
    PAGE_ON_TILES = 256,

    /* The bits of the key, lowest first: x, y, whether on tiles, and the action. */
    PLACE_BITS = 9,
    PLACE_MAX = (1 << PLACE_BITS) - 1,
    ON_TILES = 1 << 2 * PLACE_BITS,
    ACTION_SHIFT = 2 * PLACE_BITS + 1,
};

static const int xterm_buttons[] = {
    [MOUSE_CLICK] = 0,     [MOUSE_LOOK] = 2,        [MOUSE_HOVER] = 35,
    [MOUSE_WHEEL_UP] = 64, [MOUSE_WHEEL_DOWN] = 65,
};

uint32_t mouse_to_key(int button, int column, int row)
{
    if (column < 1 || column > PLACE_MAX || row < 1 || row > PLACE_MAX)
        return KEY_NONE;
    for (uint32_t action = 0; action < COUNT_OF(xterm_buttons); action++)
        if ((button & ~(XTERM_MODIFIERS | PAGE_ON_TILES)) == xterm_buttons[action])
            return KEY_MOUSE | action << ACTION_SHIFT | (button & PAGE_ON_TILES ? ON_TILES : 0) |
                   (uint32_t)(row - 1) << PLACE_BITS | (uint32_t)(column - 1);
    return KEY_NONE;
}

struct mouse mouse_from_key(uint32_t key)
{
    return (struct mouse){.action = (key & ~(uint32_t)KEY_MOUSE) >> ACTION_SHIFT,
                          .at = {(int)(key & PLACE_MAX), (int)(key >> PLACE_BITS & PLACE_MAX)},
                          .on_tiles = (key & ON_TILES) != 0};
}

/* What a mouse or a finger did, packed into a key that has KEY_MOUSE, so that it keeps its turn. */
#pragma once

#include "base/geometry.h"
#include "term/key.h"

enum mouse_action { MOUSE_CLICK, MOUSE_LOOK, MOUSE_HOVER, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN };

struct mouse {
    enum mouse_action action; /* MOUSE_LOOK is the right button, or a long press */
    struct point at;          /* a cell of the screen, */
    bool on_tiles;            /* or else a square of a browser's map, from its top left */
};

/*
 * From xterm's number for a button, and a column and row that count from 1. The page adds 256 to
 * the button for a place on its tiles. KEY_NONE for a report that means nothing here.
 */
uint32_t mouse_to_key(int button, int column, int row);

struct mouse mouse_from_key(uint32_t key);

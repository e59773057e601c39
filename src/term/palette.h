/*
 * Fits the colours of a grid to the person who sees them. No terminal says what colour its ground
 * is, so unless the player does, every colour is kept to a middle lightness that shows on both.
 */
#pragma once

#include "term/cell.h"

enum ground { GROUND_UNKNOWN, GROUND_DARK, GROUND_LIGHT };

struct palette {
    enum ground ground;
    bool color_blind; /* only a few colours are used, which differ without one kind of cone */
};

/* The style to send. Its colour and its background are both numbers of the terminal's palette. */
struct style palette_apply(struct palette palette, enum color_depth depth, struct style style);

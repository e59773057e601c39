/*
 * The places on a screen where a click stands for a key. Screens do not list them: a pen adds one
 * for each key that it writes in INK_KEY, which reaches over the text that follows (widget/pen.h).
 */
#pragma once

#include "base/geometry.h"

#include <stdint.h>

enum { BUTTONS_MAX = 160 };

/* A part of one row. */
struct button {
    struct point at;
    int width;
    uint32_t key;
};

/* Empty when `count` is 0. */
struct buttons {
    int count;
    struct button all[BUTTONS_MAX];
};

/* Lengthens the last button instead, if it has the same key and row. */
void buttons_add(struct buttons *buttons, struct button button);

/* Removes those that a rectangle touches. */
void buttons_cover(struct buttons *buttons, struct point corner, struct size size);

/* KEY_NONE if there is no button there. */
uint32_t buttons_key_at(const struct buttons *buttons, struct point at);

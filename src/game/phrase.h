/* Short pieces of English: articles, plurals, bearings and durations. */
#pragma once

#include "base/geometry.h"
#include "game/messages.h"

/* Text that is returned by value, to be used within one expression. */
struct phrase {
    char text[MESSAGE_SIZE];
};

/* "the cave rat" and "a cave rat"; a name with a capital stands alone. */
struct phrase phrase_the(const char *name);
struct phrase phrase_a(const char *name);

/* "a dart", "3 darts", "2 potions of light". */
struct phrase phrase_counted(const char *name, int count);

/* "3 north 2 east", or "here". */
struct phrase phrase_bearing(struct point from, struct point to);

/* The nearest of "north", "south", "east" and "west". */
const char *phrase_compass(struct point from, struct point to);

/* "45s", "12m", "3h". */
struct phrase phrase_duration(int seconds);

/* The same text with a capital first letter, if that is an ASCII one. */
struct phrase phrase_capitalised(const char *text);

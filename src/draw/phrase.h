/* Short phrases that several screens use. */
#pragma once

#include "game/describe.h"

/* "3 north 2 east", or "here". */
struct phrase phrase_bearing(struct point from, struct point to);

/* The nearest of "north", "south", "east" and "west". */
const char *phrase_compass(struct point from, struct point to);

/* "45s", "12m", "3h". */
struct phrase phrase_duration(int seconds);

/* The same text with a capital first letter, if that is an ASCII one. */
struct phrase phrase_capitalised(const char *text);

/* Short phrases that several screens use. */
#pragma once

#include "game/describe.h"

/* "3 north 2 east", or "here". */
struct phrase wording_bearing(struct point from, struct point to);

/* The nearest of "north", "south", "east" and "west". */
const char *wording_compass(struct point from, struct point to);

/* "45s", "12m", "3h". */
struct phrase wording_duration(int seconds);

/* The same text with a capital first letter, if that is an ASCII one. */
struct phrase wording_capitalised(const char *text);

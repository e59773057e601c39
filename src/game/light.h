/* The light that a hero gives, from the lantern, gear and effects together. */
#pragma once

#include "game/hero.h"

/*
 * How many steps the light reaches. At 0 the hero can still make out neighbours. A hero without
 * a lantern sees as far as the level allows.
 */
int light_reach(const struct hero *hero);

/* Whether the hero has a bright flame, or something as good. */
bool light_is_bright(const struct hero *hero);

/* How far off the hero sees the eyes of monsters; 0 until the hero's own have adjusted to the dark.
 */
int light_dark_sight(const struct hero *hero);

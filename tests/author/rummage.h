/*
 * A player who understands nothing, and tries everything that a world's stories mention, in an
 * order that the seed decides. It sees whole levels and loses no fight, so only the world itself
 * can keep it from an ending.
 */
#pragma once

#include "author/walker.h"

/* So many deeds, some of them unwise: it also drops, throws and uses up whatever it carries. */
void rummage_recklessly(struct walker *walker, struct random *random, int deeds);

/* Goes on until the hero wins, or a story kills. False if neither happens within so many deeds. */
bool rummage_to_the_end(struct walker *walker, struct random *random, int deeds);

/* Holds a game to what a walkthrough expects of it. */
#pragma once

#include "author/walkthrough.h"

/* `heard` is what the hero has lately been told. Adds how things really stand to `found`. */
bool expectation_holds(const struct expectation *expectation, const struct hero *hero,
                       const char *heard, struct buffer *found);

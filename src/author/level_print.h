/* A level as plain text, for `gloamworld show`. */
#pragma once

#include "world/level.h"

/* Adds the map in ASCII glyphs, what each glyph stands for, and where the markers are. */
void level_print(const struct level *level, struct buffer *out);

/* The faults that show only in a whole rule: a menu that is not whole, and too much of anything. */
#pragma once

#include "base/diagnostics.h"
#include "world/story.h"

void story_shape_check(const struct story *story, struct diagnostics *diagnostics);

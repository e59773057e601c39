/* The values that stories test and show: properties, and counts of items. */
#pragma once

#include "game/game.h"

/* A value as world/story.h describes it. `light` is that of the current level. */
int plot_property(const struct game *game, int property);
void plot_set_property(struct game *game, int property, int value);

/* How many items of that kind the hero carries. */
int plot_count_items(const struct hero *hero, const struct thing *kind);

/* A text of format 2 with each {=name} filled in, and cut at STORY_MAX_TEXT. The caller frees it.
 */
NEVER_NULL char *plot_fill_in(const struct hero *hero, const char *text);

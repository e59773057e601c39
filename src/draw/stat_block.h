/* The stats, fighting numbers and gear of a hero or an item, as labelled lines. */
#pragma once

#include "game/describe.h"
#include "widget/pen.h"

/* The stats and the fighting numbers in two columns, for the side panel. */
void stat_block_brief(struct pen *pen, const struct hero *hero);

/* A line for each stat except health. */
void stat_block_stats(struct pen *pen, const struct actor *actor);

/* A line each for attack, damage, defense and absorbs. */
void stat_block_prowess(struct pen *pen, struct combat_stats stats);

/* What a piece of gear adds, and how that differs from `replaced` unless it is NULL. */
void stat_block_item_prowess(struct pen *pen, const struct item *item, const struct item *replaced);

/* A line for each slot in which the hero has something equipped. */
void stat_block_gear(struct pen *pen, const struct hero *hero);

/* A line that names the hero's lenses, if there are any. */
void stat_block_lenses(struct pen *pen, const struct hero *hero);

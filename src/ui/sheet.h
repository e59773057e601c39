/* The hero's numbers and gear, and how a game came out, for every screen that shows them. */
#pragma once

#include "game/describe.h"
#include "ui/keymap.h"
#include "ui/pen.h"

/* The stats and the fighting numbers in two columns, for the side panel. */
void sheet_brief_numbers(struct pen *pen, const struct game *game);

/* A line for each stat but health, and for each of these fighting numbers. */
void sheet_stats(struct pen *pen, const struct actor *actor);
void sheet_prowess(struct pen *pen, struct prowess prowess);

/* What a piece of gear adds, and how that differs from `replaced` unless it is NULL. */
void sheet_item_prowess(struct pen *pen, const struct item *item, const struct item *replaced);

void sheet_gear(struct pen *pen, const struct game *game);

/* Starts a line with a label, and moves to the column of values. */
void sheet_label(struct pen *pen, const char *label);

/* For a game that is over: a title, and then cause, depth, turns and score. */
const char *sheet_outcome_title(const struct game *game);
void sheet_outcome(struct pen *pen, const struct game *game, const struct keymap *keymap);

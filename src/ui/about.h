/* Says what the player knows of an item, a monster or a cell, in a line or at length. */
#pragma once

#include "game/knowledge.h"
#include "ui/pen.h"

/* Its description and numbers; gear is compared with what is equipped in its place. */
void about_item(struct pen *pen, const struct game *game, const struct item *item);

/* What matters most there, to fit the message rows. For a monster that is the odds each way. */
void about_cell_briefly(struct pen *pen, const struct game *game, struct point point);

void about_cell(struct pen *pen, const struct game *game, struct point point);

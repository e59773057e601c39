/* Writes what the player knows of an item or a cell, for the look command and the inventory. */
#pragma once

#include "game/knowledge.h"
#include "widget/pen.h"

/* The item's description and numbers. Gear is compared with what is equipped in the same slot. */
void inspect_item(struct pen *pen, const struct hero *hero, const struct item *item);

/* One row: a monster and its condition, or else the top item and the terrain. */
void inspect_cell_headline(struct pen *pen, const struct hero *hero, struct point point);

/* The odds of throwing an item that strikes, such as a dart. */
void inspect_throw(struct pen *pen, const struct hero *hero, const struct item *item,
                   const struct actor *monster);

/* The headline, and for an enemy a second row with the odds of a fight. */
void inspect_cell_briefly(struct pen *pen, const struct hero *hero, struct point point);

/* The monster, the items and the terrain of a cell, each with its description. */
void inspect_cell(struct pen *pen, const struct hero *hero, struct point point);

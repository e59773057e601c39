/* What the mouse does on the map, while no prompt is open. */
#pragma once

#include "term/mouse.h"
#include "ui/player.h"

/* Describes the cell: briefly while the mouse hovers, and else in full. For watchers too. */
void click_look(struct player *player, struct point point, enum mouse_action action);

/*
 * Next to the hero: steps, opens or attacks. Further off: travels, or takes one step if enemies are
 * about. On the hero: takes what lies there, or the stairs, or waits.
 */
void click_act(struct player *player, struct point point);

/* What the mouse does on any screen. On the map, the screen's `point` function decides. */
#pragma once

#include "term/mouse.h"
#include "ui/player.h"

/*
 * Returns the key that the mouse stands for, as on a row of a menu, for the host to pass on. Else
 * it does what there is to do, and returns KEY_NONE. It draws on `scratch` to see what lies where.
 */
uint32_t pointer_use(struct player *player, struct mouse mouse, struct grid *scratch);

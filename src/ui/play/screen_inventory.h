/* The backpack: all of it to look at, or the part of it that a command can use. */
#pragma once

#include "ui/player.h"

/* `action` is KEYMAP_INVENTORY for the whole backpack, or one that needs an item, as KEYMAP_QUAFF.
 */
void screen_inventory_open(struct player *player, enum key_action action);

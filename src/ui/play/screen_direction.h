/* Asks which way to open, close or take. */
#pragma once

#include "ui/player.h"

/* `action` is KEYMAP_OPEN, KEYMAP_CLOSE or KEYMAP_TAKE. */
void screen_direction_open(struct player *player, enum key_action action);

/* The second half of the last screen: how the game went, with nothing left unidentified. */
#pragma once

#include "ui/player.h"

/* The last turns, the timeline, and what the backpack held. */
void epitaph_write(struct pen *pen, const struct hero *hero, const struct keymap *keymap);

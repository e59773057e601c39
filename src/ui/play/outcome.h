/* How a finished game came out, as shown to its player and to watchers. */
#pragma once

#include "game/game.h"
#include "ui/keymap.h"

const char *outcome_title(const struct hero *hero);

/* The story's last words, the cause, and then score, depth, turns and kills. */
void outcome_write(struct pen *pen, const struct hero *hero, const struct keymap *keymap);

/* How a finished game came out, as shown to its player and to watchers. */
#pragma once

#include "game/game.h"
#include "ui/keymap.h"

const char *outcome_title(const struct game *game);

/* The story's last words, the cause, and then score, depth, turns and kills. */
void outcome_write(struct pen *pen, const struct game *game, const struct keymap *keymap);

/* Picks what occurs at a depth, the more frequent the more often. Private to generate*.c. */
#pragma once

#include "generate/canvas.h"

/* These give NULL if the world has nothing for that depth. */
const struct vault *choice_of_vault(struct canvas *canvas);
const struct thing *choice_of_trap(struct canvas *canvas);
const struct thing *choice_of_item(struct canvas *canvas, int depth);

/* Only where there is `water` may it be one that lives there. */
const struct thing *choice_of_monster(struct canvas *canvas, int depth, bool water);

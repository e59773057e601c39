/* Lenses: what a hero's build is made of. Those with an effect are powers that burn oil. */
#pragma once

#include "game/game.h"

/* Lets loose the effect of a lens that the hero has. `target` counts only if the lens is aimed. */
enum command_result lens_use(struct hero *hero, const struct thing *lens, struct point target);

/* Takes the lens of that letter from the offer that stands. */
enum command_result lens_choose(struct hero *hero, char letter);

/* What one hero can do for another. Each takes a turn, which the caller lets pass. */
#pragma once

#include "game/game.h"

/* Hands one item of that letter to the friend at `target`. False, with the reason said, if not. */
bool aid_give(struct hero *hero, char letter, struct point target);

/* Raises a fallen friend, for oil; in a world without lanterns, for health. False as above. */
bool aid_relight(struct hero *hero, struct hero *fallen);

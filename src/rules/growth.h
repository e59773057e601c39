/* How the hero recovers and grows stronger. */
#pragma once

#include "game/game.h"

/* Each new rank brings health, strength and dexterity, and restores what was drained. */
void growth_earn(struct hero *hero, int experience);

/* A turn's natural mending, the quicker the more stamina. */
void growth_mend(struct hero *hero);

/* What to throw, read or loose from a lens in a fight: whatever saves most health for its price. */
#pragma once

#include "bot/fight.h"

/* Passes if nothing is better than a blow, or than biding its time while no enemy is in reach. */
bool aim_consider(struct bot *bot, const struct fight *fight);

/* Turns the flame up beside gas or the like, if that would hurt the enemies more than the hero. */
bool aim_flame_at_fumes(struct bot *bot, const struct fight *fight);

/* Blinks as far from the enemies as it can. */
bool aim_blink_away(struct bot *bot, const struct fight *fight);

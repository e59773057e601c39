/* Leaving a fight that it would lose, and keeping away from the place afterwards. */
#pragma once

#include "bot/fight.h"

/* Passes unless the fight is as good as lost, and it can get away. */
bool retreat_consider(struct bot *bot, const struct fight *fight);

/* Passes unless it was running a moment ago, and has further to go. */
bool retreat_run_on(struct bot *bot);

/* Marks, for the search that has been begun, the places that it has run from. */
void retreat_mark_shunned(struct bot *bot, enum pathfind_mark mark);

/* What the player of a daily game is told about the others who have played the same day. */
#pragma once

#include "live/live_game.h"

/* Call at each new depth. The player gets a notice once the store has answered. */
void daily_tell_progress(struct live_game *live);

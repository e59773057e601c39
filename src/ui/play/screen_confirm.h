/* Asks whether to go on with a command that the game foresees harm in. */
#pragma once

#include "game/foresight.h"
#include "ui/player.h"

/* On a yes, calls `go_on` once the question has closed. */
void screen_confirm_open(struct player *player, struct command command,
                         const struct foresight *foresight,
                         void (*go_on)(struct player *player, struct command command));

bool screen_confirm_is_open(const struct player *player);

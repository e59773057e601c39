/* A line for the party and the watchers, typed in the message rows so that the map stays in view.
 */
#pragma once

#include "ui/player.h"

void screen_say_open(struct player *player);

/* The lobby's talk, with a line to type below it. Sending the line goes back to the lobby. */
#pragma once

#include "ui/player.h"

void screen_talk_open(struct player *player);

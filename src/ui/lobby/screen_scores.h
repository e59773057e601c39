/* The best games of one world, or of one day of a daily world, and their dumps. */
#pragma once

#include "ui/player.h"

void screen_scores_open(struct player *player);

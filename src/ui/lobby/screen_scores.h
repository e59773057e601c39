/* Lists of finished games, and their dumps: the best on a board, or a player's latest. */
#pragma once

#include "ui/player.h"

void screen_scores_open(struct player *player);

/* The record of the account that is logged in. */
void screen_scores_open_own_record(struct player *player);

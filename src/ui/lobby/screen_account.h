/* An account's SSH keys and its password. */
#pragma once

#include "ui/player.h"

void screen_account_open(struct player *player);

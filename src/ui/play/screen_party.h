/* The party's members and code, and the choice of one friend to follow or to give something to. */
#pragma once

#include "ui/player.h"

void screen_party_open(struct player *player);

/* These ask which friend only if there is more than one to choose from. */
void screen_party_follow(struct player *player);
void screen_party_give(struct player *player, char letter);

/* The form that asks for a party's code. */
#pragma once

#include "ui/player.h"

void screen_join_open(struct player *player);

/* Opens the form and sends it at once, for a code that came with the connection. */
void screen_join_with_code(struct player *player, const char *code);

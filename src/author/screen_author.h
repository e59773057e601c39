/* The two screens that only an author sees: the one in place of the lobby, and a list of errors. */
#pragma once

#include "ui/player.h"

/* Opens the bottom screen. It asks for a new game with REQUEST_PLAY. */
void screen_author_open(struct player *player);

/* Shows a copy of the text on top, in place of any earlier errors. */
void screen_author_show_errors(struct player *player, const char *text);
void screen_author_hide_errors(struct player *player);

/* What a player can type in place of a line of talk: /ignore NAME, /unignore NAME and /ignore. */
#pragma once

#include "ui/player.h"

/* Carries out such a line, with a hint as the answer. False if the line is talk. */
bool talk_command_run(struct player *player, const char *line);

/* The character dump: a game summed up in lines of plain text, as kept with its score. */
#pragma once

#include "game/game.h"

/* Adds the dump to `out`. It does not give the seed away. */
void dump_write(const struct hero *hero, const char *player_name, struct buffer *out);

/* The character dump: a game summed up in lines of plain text, as kept with its score. */
#pragma once

#include "game/game.h"

/* Adds the dump to `out`. It does not give the seed away. */
void dump_write(const struct hero *hero, const char *player_name, struct buffer *out);

/* Adds what each untried potion and scroll was. That is as much of a secret as the seed. */
void dump_write_guises(const struct game *game, struct buffer *out);

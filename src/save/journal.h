/* The commands given since a snapshot, a byte or a few each, to be replayed after a crash. */
#pragma once

#include "game/game.h"

/* Raise it whenever the same world, seed and commands could give another game than before. */
enum { RULES_VERSION = 1 };

/* Record every command that goes to game_apply, refused ones too: they leave a message. */
void journal_add(struct buffer *journal, struct command command);

/* Applies the commands in order. False if it stopped at bytes that are no command. */
bool journal_replay(struct game *game, const void *bytes, size_t length);

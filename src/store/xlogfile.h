/*
 * Private to store/: the file `xlogfile`, which has a line for each finished game in NetHack's
 * form: `key=value` fields with tabs between them. A line is committed with its score, and waits in
 * the database until the file has it, so that a crash neither loses nor doubles one. The functions
 * are for the database worker, or for the start.
 */
#pragma once

#include "store/finished_game.h"

struct store;

/*
 * A restored backup is behind the file. If so, this moves the next ids of games and accounts past
 * those in the file and in its last rotation, so that none is used twice.
 */
void xlogfile_reserve_ids(struct store *store);

/* Adds the game's line, or one for each member of a party. Call in the transaction of its score. */
void xlogfile_add(struct store *store, const struct finished_game *game);

/* Appends the waiting lines to the file. Call after a commit. */
void xlogfile_flush(struct store *store);

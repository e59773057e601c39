/*
 * Keeps accounts' games on disk, each as a snapshot and a journal of the commands since.
 *
 * Once a second the new commands of all games go to the store as one row, each game's as a checked
 * block (base/codec.h). Snapshots cost far more, so they are queued, and a few are taken in each
 * pass of the loop. After a failed write a game "owes" a snapshot, and journals nothing until the
 * store works again. Games without an account are ignored.
 */
#pragma once

#include "base/memory.h"
#include "game/command.h"
#include "store/store_journal.h"
#include "store/store_status.h"

#include <stdint.h>

struct fallen_death;
struct game;
struct hero;
struct live_game;
struct live_shared;
struct saver;

/* What players are told about the store; NULL while all is well. */
const char *saver_warning(struct store_health health);

NEVER_NULL struct saver *saver_new(struct live_shared *shared);
void saver_free(struct saver *saver);

/* Makes a game that has never been saved the account's save of its world. 0 does nothing. */
void saver_begin(struct live_game *live, int64_t account);

/* Takes the game from its account, and drops whatever of it waits to be written. */
void saver_stop(struct live_game *live);

/* These journal a command that has just been applied, and a call of rules_seat. */
void saver_note_command(struct live_game *live, const struct hero *hero, struct command command);
void saver_note_seat(struct live_game *live, const struct hero *hero);
void saver_note_lantern(struct live_game *live, const struct fallen_death *death);
void saver_request_snapshot(struct live_game *live);

/*
 * Stores a game as it now stands, for that long, under a code from guest_saves_new_code. The game
 * may be freed at once. resume_guest_game brings it back, also after a restart. `done` may be NULL.
 */
void saver_keep_guest_game(const struct live_game *live, const char *code, int seconds,
                           store_done *done, void *context);

/* Takes the snapshot now, and not in its turn. The game must have an account. */
void saver_take_snapshot(struct live_game *live);

/*
 * Has a game that was just resumed go on with its journal of that many commands, and so spares it
 * a snapshot. The caller must know that nothing was ever written past `position`.
 */
void saver_continue(struct live_game *live, struct store_journal_position position, int commands);

/* Gives the store the commands so far, without waiting for the second to end. */
void saver_write_journals(struct saver *saver);

/* Whether all of the game is on disk, or on its way to a store that works. */
bool saver_is_safe(const struct live_game *live);

/* Queues the snapshots that are owed. */
void saver_retry(struct saver *saver);

/* Tries once to write the journals, the scores and the queued snapshots. Blocks for the answers. */
void saver_sync(struct saver *saver);

/* The same, with a snapshot of each game that has changed. */
void saver_flush(struct saver *saver);

/* "Hall, turn 12", for the list of saves. The caller frees it. */
char *saver_summarise(const struct game *game);

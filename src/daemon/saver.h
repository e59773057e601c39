/*
 * Keeps accounts' games on disk. Once a second the new commands of all games go to the store as one
 * row, each game's as a checked block (base/codec.h). Snapshots, which cost far more, are taken a
 * few in each pass of the loop. A game without an account is passed over by every function here.
 */
#pragma once

#include "base/memory.h"
#include "game/command.h"

struct game;
struct live_game;
struct saver;
struct server;

extern const char saver_failing_notice[];

NEVER_NULL struct saver *saver_new(struct server *server);

/* Takes NULL. */
void saver_free(struct saver *saver);

void saver_note_command(struct live_game *live, struct command command);
void saver_request_snapshot(struct live_game *live);

/* Drops what waits to be written of a game. */
void saver_forget(struct live_game *live);

bool saver_is_done_with(const struct live_game *live);

/* Gives the store the commands so far, without waiting for the second to end. */
void saver_write_journals(struct saver *saver);

/* Asks again for the snapshots that failed. */
void saver_retry(struct saver *saver);

/* Tries once to write all that waits, and blocks until the store has answered. */
void saver_flush(struct saver *saver);

/* The line that stands for a game in the list of saves; the caller frees it. */
char *saver_summarise(const struct game *game);

/*
 * The public answers about worlds, scores, players and games, as JSON. They know nothing of who
 * asks, so every transport gives the same. gloam(6) lists their fields, which must keep working.
 *
 * Each function copies its arguments, which may be any text, and calls `done` once, on a later pass
 * of the loop. Unless the status is STORE_OK, the answer has only "error", a few words for people.
 * The answer lasts for that call.
 */
#pragma once

#include "report/sources.h"
#include "store/store_status.h"

#include <jansson.h>

typedef void report_done(void *context, enum store_status status, const json_t *answer);

void report_worlds(struct report_sources sources, report_done *done, void *context);

/*
 * `world` is NULL for the first. `board` is NULL for the one that new games go to, or else a date,
 * "today", "yesterday", or a name from the answer's "boards".
 */
void report_scores(struct report_sources sources, const char *world, const char *board,
                   report_done *done, void *context);

void report_player(struct report_sources sources, const char *name, report_done *done,
                   void *context);

/* A finished game with its dump: the one with that id, or the last of that name. */
void report_game(struct report_sources sources, const char *id, report_done *done, void *context);
void report_last_game(struct report_sources sources, const char *name, report_done *done,
                      void *context);

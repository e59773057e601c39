/*
 * Writes the scores of finished games. If the store fails, an account's score stays in memory and
 * is tried again, while a guest's is dropped.
 */
#pragma once

#include "live/live_shared.h"
#include "store/score/scores.h"

/* The store's first answer. If `stored` is NULL, `will_retry` says whether the score is kept. */
typedef void score_queue_done(void *context, const struct score *stored, bool will_retry);

/* Copies `record`. `done` is called once, on a later pass of the loop. */
void score_queue_add(struct live_shared *shared, const struct finished_game *record,
                     score_queue_done *done, void *context);

/* Whether the account's stored save of that world is of a game that has ended. */
bool score_queue_has(const struct live_shared *shared, int64_t account, const char *world);

/* Call when a game that goes on has been saved, which a score that waits will then leave alone. */
void score_queue_note_save(struct live_shared *shared, int64_t account, const char *world);

/* Writes again the scores that failed. */
void score_queue_retry(struct live_shared *shared);

/* At exit: frees the scores that could not be stored, and logs each. */
void score_queue_free(struct live_shared *shared);

/* Whether that party has ended, and its save is only waiting to be deleted. */
bool score_queue_has_party(const struct live_shared *shared, int64_t party);

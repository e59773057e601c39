/* Sets up, tends and frees the state that all games under way share. */
#pragma once

#include "live/live_shared.h"

/* The caller sets `store` and `loader` before the first game begins. */
void live_init(struct live_shared *shared, struct event_base *loop, struct metrics *metrics,
               const struct member_handlers *handlers);

/* Call about once a second. Retries failed writes, and frees the worlds that nobody uses. */
void live_housekeeping(struct live_shared *shared);

/* Call after the store has closed. Logs each game and score that could not be stored. */
void live_free(struct live_shared *shared);

/* Once every player has left and the store is closed: whether a game or a score was lost. */
bool live_has_unsaved(const struct live_shared *shared);

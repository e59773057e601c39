/*
 * The one thing that a session is waiting for: a screen's request (ui/request.h), the look-up of
 * its SSH key, an SSH command's result, or the storing of a game's ending. While that is open the
 * session takes no keys, and is not freed even if it closes.
 */
#pragma once

#include "session/session.h"
#include "store/store.h"

/* What a request takes from the key budget, since it may wake a worker or walk every game. */
enum { REQUEST_COST = 10 };

/* Opens the wait, unless it is open already. */
void pending_begin(struct session *session);

/* Goes on with `step` after a delay, unless the session closes first. */
void pending_defer(struct session *session, pending_step *step, int64_t microseconds);

/* Runs the deferred step, if it is due. */
void pending_run_due(struct session *session, int64_t now);

/* Ends the wait with no answer, and wipes the request. False if the session has closed. */
bool pending_end(struct session *session);

/* For a worker's callback that has more to do: if the session has closed, ends the wait; then true.
 */
bool pending_abandoned(struct session *session);

/* Refuses the request with a sentence, which the screen gets on a later pass of the loop. */
void pending_refuse(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/*
 * Ends the wait and gives the screen its answer, whose kind and asker are filled in here. Any
 * status but STORE_OK becomes a refusal. False after a refusal, or if the session has closed. Call
 * it from a deferred step or a worker's callback, never straight from a request's handler.
 */
bool pending_answer(struct session *session, enum store_status status, struct answer answer);

/* The same, for an answer that carries nothing. */
bool pending_accept(struct session *session, enum store_status status);

/*
 * The one request of ui/host.h that a session's screens are waiting for. While it is open the
 * session takes no keys, and is not freed even if it closes.
 */
#pragma once

#include "session/session.h"
#include "store/store.h"

/* What a request takes from the key budget, since it may wake a worker or walk every game. */
enum { REQUEST_COST = 10 };

/* Opens the request, for a worker to answer. */
struct request *request_begin(struct session *session);

/* Opens it if need be, and goes on with `step` after a delay, unless the session closes first. */
struct request *request_defer(struct session *session, request_step *step, int64_t microseconds);

/* Answers with a sentence, on a later pass of the loop. */
void request_refuse(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Ends the request. If true, give the answer now; if false, the session has closed. */
bool request_end(struct session *session);

/* The same for a store's callback: any status but STORE_OK is refused here, and gives false. */
bool request_end_with(struct session *session, enum store_status status);

/* For a worker's callback that has more to do: if the session has closed, ends it and is true. */
bool request_abandoned(struct session *session);

/* Runs the deferred step, if it is due. */
void request_run_due(struct session *session, int64_t now);

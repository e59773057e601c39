/*
 * A request is something that the screens have asked of the host (ui/host.h) and are waiting for.
 * A session has one open at most. Meanwhile it takes no keys, and is not freed even if it closes,
 * so the session can safely be the context of a store's callback.
 */
#pragma once

#include "session/session.h"
#include "store/store.h"

/* What a request takes from the key budget, since it may wake a worker or walk every game. */
enum { REQUEST_COST = 10 };

/* Opens the request. The caller starts the work, whose callback must end it. */
struct request *request_begin(struct session *session);

/* Opens it if need be, and goes on with `step` after a delay, unless the session closes first. */
struct request *request_defer(struct session *session, request_step *step, int64_t microseconds);

/* Has the screens told no, with a sentence, on a later pass of the loop. That ends the request. */
void request_refuse(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/*
 * Ends the request. True means that the caller gives the answer now; false, that the session has
 * closed.
 */
bool request_end(struct session *session);

/* The same for a store's callback: any status but STORE_OK is refused here, and gives false. */
bool request_end_with(struct session *session, enum store_status status);

/*
 * For a callback that would start more work: if the session has closed, ends the request and is
 * true.
 */
bool request_abandoned(struct session *session);

/* Runs the deferred step, if it is due. */
void request_run_due(struct session *session, int64_t now);

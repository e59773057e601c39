/* A stop that the operator has planned, and that every session is told of. */
#pragma once

#include "session/session.h"

/* Plans a stop, in place of any other, and tells everybody. `reason` may be "". */
void planned_stop_set(struct session_shared *shared, int seconds, const char *reason);

/* False if no stop was planned. */
bool planned_stop_cancel(struct session_shared *shared);

/* Tells a session that has just arrived of a planned stop, if there is one. */
void planned_stop_greet(struct session *session);

/* Call about once a second. Makes any announcement that is due; true if it is time to stop. */
bool planned_stop_tick(struct session_shared *shared);

/* Asks the loop to come back to a session. session_io.c does the work when it does. */
#pragma once

#include "session/session.h"

/* Wakes the session at that time, or after that delay, unless it is to wake sooner already. */
void schedule_wake_at(struct session *session, int64_t when, int64_t now);
void schedule_wake(struct session *session, int64_t microseconds);

/* Asks for a frame on the next pass of the loop. */
void schedule_frame(struct session *session);

/*
 * Asks for a frame for one of many sessions, whose `position` counts from 0. Each is put off a
 * little longer than the one before, so that drawing for a crowd holds nobody up.
 */
void schedule_staggered_frame(struct session *session, size_t position);

/* Makes the next frame redraw the whole screen, and charges the key budget for that. */
void schedule_full_frame(struct session *session);

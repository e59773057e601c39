/*
 * Asks the loop to come back to a session. A typed key is served as soon as it is read; all other
 * work waits for a turn in the backlog (base/backlog.h), and session_io.c then does it.
 */
#pragma once

#include "session/session.h"

void schedule_init(struct session *session, void (*take_turn)(void *session));

/* Asks for a turn after that delay. The session may get one sooner, and must then ask again. */
void schedule_turn(struct session *session, enum lane lane, int64_t microseconds);

/* The same in LANE_PROMPT. */
void schedule_wake(struct session *session, int64_t microseconds);

/* These ask for a frame without delay, in LANE_PROMPT and in LANE_BULK. */
void schedule_frame(struct session *session);
void schedule_bulk_frame(struct session *session);

/*
 * Asks for a frame for one of many sessions, whose `position` counts from 0. Each is put off a
 * little longer than the one before, so that the larger a crowd is, the more changes share a frame.
 */
void schedule_staggered_frame(struct session *session, size_t position);

/* Makes the next frame redraw the whole screen, and charges the key budget for that. */
void schedule_full_frame(struct session *session);

/*
 * A session's input and output. Bytes become keys; keys, and the steps of long commands, go to the
 * player; and what changed on the screen goes out as one frame.
 *
 * Input waits in the connection while a request is open or the key budget is overdrawn. A frame
 * waits until the client has taken the last one, so a slow client skips frames instead of queueing
 * them. Whatever has to wait goes on from the session's one timer (schedule.h).
 */
#pragma once

#include "net/connection.h"

struct session;

/* Gives a session its timer, which session_free frees. */
void session_io_init(struct session *session);

/* These three are connection handlers, and `owner` is the session. */
size_t session_io_input(void *owner, const uint8_t *bytes, size_t length);
void session_io_terminal_changed(void *owner);
void session_io_drained(void *owner);

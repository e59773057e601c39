/* A browser's log-in, from when it is first remembered until it is ended. */
#pragma once

#include "session/session.h"

/*
 * Remembers the account of a browser's session, and sends the page the ticket for its cookie.
 * Does nothing for a terminal. No request may be open.
 */
void remembering_begin(struct session *session);

/* Answers REQUEST_LOG_OUT: forgets the log-in, and closes the sessions that have it. */
void remembering_end(struct session *session);

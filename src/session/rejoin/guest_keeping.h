/* Keeps the games of guests whose connections have ended, for an hour. */
#pragma once

#include "session/session.h"

/*
 * Stores a game under a code, unless it is over or an account's. That may push out the oldest game
 * of the session's address, or of all; but a server that stops keeps every one.
 */
void guest_keeping_store(const struct session *session, const struct live_game *live,
                         const char *code);

/* Whether the session plays a game that only guest_keeping_drop would keep. */
bool guest_keeping_applies(const struct session *session);

/* The code for that game: the session's own, or its party's. */
const char *guest_keeping_code(const struct session *session);

/* For a session that is about to close: stores that game, if any. */
void guest_keeping_drop(const struct session *session);

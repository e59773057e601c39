/* Carries fallen lanterns between games and the store, and tells their owners what became of them.
 */
#pragma once

#include "session/session.h"

/* The game has come to a new depth: it may be given a lantern there, a moment later. */
void host_lanterns_offer(struct live_game *live);

/* Leaves the session's lantern, if its game has ended in a way that leaves one. */
void host_lanterns_leave(struct session *session, const struct live_game *live);

/* Applies a COMMAND_CHOOSE. If that relights a lantern, its owner is told. */
void host_lanterns_choose(struct session *session, struct command command);

/* Tells an account that has just logged in of its lanterns that were relit meanwhile. */
void host_lanterns_tell(struct session *session);

/* Handlers of requests, as in session/host.h. */
void host_read_lantern(struct session *session);
void host_set_last_line(struct session *session);

/* What is done to many sessions at once, or by one session to another. */
#pragma once

#include "session/session.h"

/* Closes the sessions that have been idle too long. Call about once a second. */
void sessions_enforce_timeouts(struct session_shared *shared);

/* While paused, keys wait in their connections. Requests that are open go on. */
void sessions_pause(struct session_shared *shared, bool paused);

/* Shows a line to every session that has a screen, and returns how many they are. */
size_t sessions_announce(struct session_shared *shared, const char *text);

/*
 * Closes the sessions that match `target`, a network or else a name, and returns how many they
 * were. `reason` and `farewell` are as for session_close.
 */
size_t sessions_close_matching(struct session_shared *shared, const char *target,
                               const char *reason, const char *farewell);

/* Gives an account's new name to its sessions, to their watchers and to the news. */
void sessions_rename(struct session_shared *shared, const char *name, const char *new_name);

/* Makes this the one session that may play as its account. Another that is playing is closed. */
void sessions_claim_account(struct session *session);

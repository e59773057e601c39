/*
 * The line of sessions that wait to have a password hashed. It is served in turn, except that an
 * address which has its share of hashes under way (limits/admission.h) is passed over until one
 * ends. However long the line is, nobody is refused for that.
 */
#pragma once

#include "session/session.h"

/*
 * For a session with a request open. In its turn `step` runs, perhaps at once, and must lead to
 * hash_queue_leave. An address with too many failures has its request refused instead.
 */
void hash_queue_join(struct session *session, pending_step *step);
void hash_queue_leave(const struct session *session);

/* Starts those whose turn has come. */
void hash_queue_serve(struct session_shared *shared);

/* Tells each session that waits how many are ahead of it. Call about once a second. */
void hash_queue_tell_places(struct session_shared *shared);

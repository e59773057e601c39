/* The browsers that were watching a game whose player has dropped, and wait in the lobby for it. */
#pragma once

#include "session/session.h"

void awaiting_begin(struct session *session, const char *mark);

/* Does nothing unless the session waits. */
void awaiting_end(struct session *session);

/* Ends the wait of all who await this game, and calls `watch` for each. */
void awaiting_release(struct session_shared *shared, struct live_game *live,
                      void (*watch)(struct session *session, struct live_game *live));

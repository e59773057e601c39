/* What differs for a session whose client is the page, and not a terminal. */
#pragma once

#include "session/session.h"

/*
 * Logs the player in if the cookie, which may be NULL, is good. Then session_browser_go_on leads to
 * `route`: an address such as "/watch/bob", or a place of rejoin/page_state.h.
 */
void session_browser_start(struct session *session, const char *route, const char *cookie);

/* Call before each frame of any session. */
void session_browser_go_on(struct session *session);

/* The game that /watch/NAME shows, or NULL. The name may also be a game's mark. */
struct live_game *session_browser_find_game(const struct session_shared *shared, const char *name);

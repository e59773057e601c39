/* What differs for a session whose client is the page, and not a terminal. */
#pragma once

#include "session/session.h"

/* Takes the player from the lobby to where the page's address leads, such as "/watch/bob". */
void session_browser_follow_route(struct session *session, const char *route);

/* The game that /watch/NAME shows, or NULL. */
struct live_game *session_browser_find_game(const struct session_shared *shared, const char *name);

/* Sends members of the page's state (scene/scene.h), and takes the reference to them. */
void session_browser_tell(struct session *session, json_t *members);

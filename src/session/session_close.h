/* The one way in which a session ends. */
#pragma once

struct session;

/*
 * Saves the game, restores the terminal, shows `farewell` (a sentence) unless it is NULL, and logs
 * `reason` (a few words). Closing twice is harmless. It takes this session, and no other, out of
 * the list of open ones, so a loop over that list must fetch the next session first.
 */
void session_close(struct session *session, const char *reason, const char *farewell);

/* The same, with an exit status for SSH, which otherwise is 0. */
void session_close_with_status(struct session *session, const char *reason, const char *farewell,
                               int status);

/* Only the farewell and the closing of the connection, for a daemon that is about to be replaced.
 */
void session_hang_up(struct session *session, const char *farewell, int status);

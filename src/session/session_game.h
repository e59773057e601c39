/* A session as the player or a watcher of a live game. */
#pragma once

#include "session/session.h"

/* How live games reach sessions. Each `owner` is a session. */
extern const struct member_handlers session_game_handlers;

/* These put the session in a game, and open the screen for playing or watching it. */
void session_game_play(struct session *session, struct live_game *live, bool resumed);
void session_game_watch(struct session *session, struct live_game *live);

/* Stops playing or watching, if it does either. */
void session_game_leave(struct session *session);

/* The session that plays a game. There must be one. */
struct session *session_game_player(const struct live_game *live);

bool session_game_is_watchable(const struct live_game *live);

/* Walks over the players of the games that can be watched: start with NULL, and go on until NULL.
 */
const struct session *session_game_next_watchable(const struct session_shared *shared,
                                                  const struct session *previous);

/* A player's entry in the list of those to watch. */
struct live_game_entry session_game_describe(const struct session *player);

/* Ends the recording, if there is one, with what restores the terminal that plays it. */
void session_game_end_recording(struct session *session);

/* Plays a seat of a party. session_game_play does so for the seat of the session's account. */
void session_game_join(struct session *session, struct live_game *live, int seat, bool resumed);

/* Gives the screens the code and the clock of the party that is played. Does nothing otherwise. */
void session_game_describe_party(struct session *session);

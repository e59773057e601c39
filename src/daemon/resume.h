/*
 * Brings a saved game back, in the very world it began in. A save that is damaged is set aside and
 * the one before it tried, and the player is told.
 */
#pragma once

#include "daemon/request.h"

/*
 * Goes on with the session's open request to play the world in `request.text`. It answers the
 * request itself, unless there is no game to resume: then it calls `start_anew`, and
 * `request.save_was_damaged` says whether one was set aside.
 */
void resume_game(struct session *session, request_step *start_anew);

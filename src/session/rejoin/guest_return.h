/* Brings back from the store the game that a guest's code, or a party's, stands for. */
#pragma once

#include "session/session.h"

/* `live` is NULL if the code is wrong. It may have no player: seat one, or call guest_return_undo.
 */
typedef void guest_returned(struct session *session, struct live_game *live);

/*
 * For an open REQUEST_JOIN. A connection that still plays alone under the code is closed first,
 * since it may be long dead. Calls `done`, or `again` a moment later if the game may be on its way
 * already, or else refuses the request.
 */
void guest_return_load(struct session *session, guest_returned *done, pending_step *again);

/* Puts the game back, unless somebody plays it. */
void guest_return_undo(const struct session *session, struct live_game *live);

/*
 * What the page is told besides its scene. One thing is any form that takes a password, which it
 * shows with real fields for password managers. The other is its place: a route that leads back to
 * where the session is. The page starts its next connection with that; session_browser.c follows
 * it.
 *
 *     /play/WORLD                 an account's game, alone or in a party
 *     /guest/CODE                 a guest's game
 *     /seat/CODE/PARTY_CODE/SEAT  a guest's seat in a party
 *     /watching/MARK              a game that is watched, or whose player is awaited
 */
#pragma once

#include "session/session.h"

/* Adds what has changed since the last frame. */
void page_state_update(struct session *session, struct buffer *out);

/* Sends members of the page's state (scene/scene.h) now, and takes the reference to them. */
void page_state_tell(struct session *session, json_t *members);

/* What a session holds so that its player can come back after the connection has dropped. */
#pragma once

#include "base/hash.h"
#include "session/rejoin/game_mark.h"
#include "session/rejoin/guest_code.h"

struct rejoin {
    struct resume_code code; /* of the game that a guest plays, or is coming back to; else "" */

    /* The rest is for browsers. */
    bool under_way; /* no frame is sent, so that the lobby does not flash by */
    char *route;    /* to follow once the log-in is known; then NULL */
    int seat;       /* the one that a guest had in a party, counted from 1; or 0 */
    int64_t login;  /* the remembered log-in (store/account/logins.h), or 0 */

    struct game_mark awaited; /* the game to watch when its player is back, or "" */
    TAILQ_ENTRY(session) in_awaiting;

    struct hash told; /* of what page_state.c last sent */
};

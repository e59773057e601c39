/* What the parts of a hand-over may reach. The daemon owns one for as long as it runs. */
#pragma once

#include "session/session.h"

#include <jansson.h>

struct handover {
    struct session_shared *sessions;
    struct relay_source *source; /* of the connections that are older than this daemon, or NULL */

    struct relay_process *relays; /* see handover_relays.h; oldest first */
    size_t relay_count;
    int upgrades; /* since the daemon was started */

    struct table prepared; /* in the old daemon, by a game's id: see handover_games.h */
    struct table awaited;  /* in the new one, likewise: the games that it has yet to open */
    TAILQ_HEAD(, awaited_game) unopened; /* those of them that nobody has asked for */
    TAILQ_HEAD(, awaited_game) wanted;   /* those that are next, in turn */
    int opening;                         /* how many it has begun on */
    struct event *opening_timer;
};

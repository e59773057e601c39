/* What all sessions share. For the loop's thread only. */
#pragma once

#include "base/backlog.h"
#include "base/rate_limit.h"
#include "base/table.h"
#include "config/config.h"
#include "live/live_shared.h"
#include "live/world_list.h"
#include "metrics/metrics.h"
#include "report/sources.h"
#include "scene/scene.h"
#include "session/countdown.h"
#include "session/social/publisher_state.h"
#include "store/recording/recorder.h"
#include "term/grid.h"
#include "ui/player.h"

#include <sys/queue.h>

TAILQ_HEAD(session_list, session);

struct session_shared {
    /* Borrowed from the daemon. A reload replaces what is in `config` and `worlds`. */
    struct event_base *loop;
    const struct config *config;
    const struct world_list *worlds;
    struct store *store;
    struct recorder *recorder;
    struct admission *admission;
    struct ban_list *bans;
    struct metrics *metrics;
    struct live_shared *live;

    int limit;             /* limits.sessions, or less if descriptors are short; 0 for no limit */
    bool draining;         /* the operator lets no new game start */
    struct countdown stop; /* to a planned stop */
    char *stop_reason;     /* the operator's words on it, or ""; NULL until one is planned */
    bool stopping;
    bool paused; /* for an upgrade: no key is taken, and no password hashed */

    struct session_list open;        /* oldest first; a closed session is in no list */
    struct session_list never_typed; /* those of them that give way when the server is full */
    size_t open_count;
    size_t closed_count; /* closed, and not yet freed */
    uint64_t last_id;
    struct table players; /* from an account to the one session that may play as it */

    size_t unopened_games;        /* have crossed an upgrade, and are not yet in `live` */
    struct session_list awaiting; /* see rejoin/awaiting.h */
    struct table loading_codes;   /* those whose games rejoin/guest_return.c is loading */

    struct session_list hash_queue; /* see hash_queue.h; closed sessions stay until their turn */
    int hashes;                     /* under way */
    bool serving_hashes;

    struct backlog *backlog; /* the sessions that wait for a turn */
    struct publisher publisher;
    struct rate_limit lobby_lines; /* what all sessions together say in the lobby */

    struct ui_shared ui;
    struct grid grid;             /* every frame is drawn here, */
    struct buffer frame;          /* and encoded here */
    struct scene_scratch scratch; /* in place of `grid`, for browsers */
};

static inline struct report_sources session_shared_sources(const struct session_shared *shared)
{
    return (struct report_sources){shared->config, shared->worlds, shared->store};
}

/* Sets up the fields that are not borrowed. They must be zero. */
void session_shared_init(struct session_shared *shared);

/* Passes `config` on to the screens. Call at the start and after each reload. Borrows `keymap`. */
void session_shared_configure(struct session_shared *shared, const struct keymap *keymap);

/* Every session must have been freed. */
void session_shared_free(struct session_shared *shared);

/* What all games under way share. live.h sets it up. For the loop's thread only. */
#pragma once

#include "base/table.h"

#include <sys/queue.h>

TAILQ_HEAD(live_game_list, live_game);

struct live_shared {
    /* Borrowed from the daemon. */
    struct event_base *loop;
    struct store *store;
    const struct world_list *worlds; /* those on offer now */
    struct worker *loader;           /* unpacks saves, and reads the old worlds that they need */
    struct metrics *metrics;
    const struct member_handlers *handlers;

    struct live_game_list games; /* oldest first */
    struct live_game *bookmark;  /* the next game of a walk that takes many passes of the loop */
    struct table saved_games;    /* from an account and a world to the game that has that save */
    struct table parties;        /* from a party's code, and from its id, to its game */
    uint64_t last_id;
    TAILQ_HEAD(, queued_score) scores; /* of finished games, not yet on disk */
    unsigned damaged_rounds;           /* of housekeeping, since the store was found damaged */
    struct saver *saver;
    struct table world_cache;       /* from a version's hash to the world */
    struct resume *awaiting_worlds; /* saves whose world the loader is reading; see resume.h */
    struct level_cache *levels;
};

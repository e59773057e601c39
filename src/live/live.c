#include "live/live.h"

#include "generate/level_cache.h"
#include "live/live_game.h"
#include "live/saver.h"
#include "live/score_queue.h"
#include "live/world_cache.h"

enum { ROUNDS_PER_RETRY_IF_DAMAGED = 60 };

void live_init(struct live_shared *shared, struct event_base *loop, struct metrics *metrics,
               const struct member_handlers *handlers)
{
    *shared = (struct live_shared){
        .loop = loop, .metrics = metrics, .handlers = handlers, .levels = level_cache_new()};
    TAILQ_INIT(&shared->games);
    TAILQ_INIT(&shared->scores);
    shared->saver = saver_new(shared);
}

void live_housekeeping(struct live_shared *shared)
{
    world_cache_sweep(shared);
    struct store_health health = store_health(shared->store);
    if (health.failing)
        return;
    /* A write that meets damage takes the others of its commit with it, so it is tried seldom. */
    if (!health.damaged || ++shared->damaged_rounds % ROUNDS_PER_RETRY_IF_DAMAGED == 0)
        score_queue_retry(shared);
    saver_retry(shared->saver);
}

bool live_has_unsaved(const struct live_shared *shared)
{
    return !TAILQ_EMPTY(&shared->games) || !TAILQ_EMPTY(&shared->scores);
}

void live_free(struct live_shared *shared)
{
    score_queue_free(shared);
    saver_free(shared->saver);
    live_game_free_all(shared);
    world_cache_sweep(shared);
    table_free(&shared->world_cache, NULL);
    table_free(&shared->saved_games, NULL);
    table_free(&shared->parties, NULL);
    level_cache_free(shared->levels);
}

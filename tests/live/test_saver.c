#include "live/live.h"
#include "live/live_game.h"
#include "live/saver.h"
#include "metrics/metrics.h"
#include "rules/rules.h"
#include "support/test.h"
#include "support/worlds.h"

#include <event2/event.h>
#include <sys/eventfd.h>
#include <unistd.h>

static const struct world *world;

/* No such account exists, so the game frees itself once the store has answered. */
static void begin_game(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct live_shared *shared = context;
    struct game *game = rules_start(world, shared->levels, &(struct seed){{0}}, RULES_VERSION);
    struct live_game *live = live_game_new(shared, game, (struct start_info){0});
    live_game_set_account(live, (int64_t)live->id);
    saver_request_snapshot(live);
}

static int count_queued(const struct live_shared *shared)
{
    int queued = 0;
    const struct live_game *live;
    TAILQ_FOREACH (live, &shared->games, in_games)
        queued += live->save.queued;
    return queued;
}

TEST(snapshots_are_taken_even_if_every_pass_of_the_loop_asks_for_another)
{
    enum { PASSES = 20 };
    world = worlds_from_map("#@#", NULL, NULL);
    struct event_base *loop = event_base_new();
    struct live_shared shared;
    struct metrics metrics = {0};
    struct buffer error = {0};
    live_init(&shared, loop, &metrics, NULL);
    shared.store =
        store_open(loop, &(struct store_options){.folder = test_scratch_path("")}, &error);
    REQUIRE(shared.store, "%s", buffer_text(&error));

    int ever_ready = eventfd(1, 0);
    struct event *input = event_new(loop, ever_ready, EV_READ | EV_PERSIST, begin_game, &shared);
    event_add(input, NULL);
    for (int i = 0; i < PASSES; i++)
        event_base_loop(loop, EVLOOP_ONCE);
    ck_assert_int_le(count_queued(&shared), 2);

    event_free(input);
    close(ever_ready);
    saver_flush(shared.saver);
    ck_assert(TAILQ_EMPTY(&shared.games));
    store_close(shared.store);
    live_free(&shared);
    event_base_free(loop);
    world_release(world);
}

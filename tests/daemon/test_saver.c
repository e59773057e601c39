#include "daemon/live_game.h"
#include "daemon/saver.h"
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
    struct server *server = context;
    struct game *game = game_new(world, server->levels, &(struct seed){{0}});
    struct live_game *live = live_game_new(server, game, (struct origin){0});
    live_game_set_account(live, (int64_t)live->id);
    saver_request_snapshot(live);
}

static int count_queued(const struct server *server)
{
    int queued = 0;
    const struct live_game *live;
    TAILQ_FOREACH (live, &server->games, in_server)
        queued += live->save.queued;
    return queued;
}

TEST(snapshots_are_taken_even_if_every_pass_of_the_loop_asks_for_another)
{
    enum { PASSES = 20 };
    world = worlds_from_map("#@#", NULL, NULL);
    struct event_base *loop = event_base_new();
    struct server server;
    struct buffer error = {0};
    server_init(&server, loop, NULL);
    server.store =
        store_open(loop, &(struct store_options){.folder = test_scratch_path("")}, &error);
    REQUIRE(server.store, "%s", buffer_text(&error));
    server.saver = saver_new(&server);

    int ever_ready = eventfd(1, 0);
    struct event *input = event_new(loop, ever_ready, EV_READ | EV_PERSIST, begin_game, &server);
    event_add(input, NULL);
    for (int i = 0; i < PASSES; i++)
        event_base_loop(loop, EVLOOP_ONCE);
    ck_assert_int_le(count_queued(&server), 2);

    event_free(input);
    close(ever_ready);
    saver_flush(server.saver);
    ck_assert(TAILQ_EMPTY(&server.games));
    store_close(server.store);
    saver_free(server.saver);
    server_free(&server);
    event_base_free(loop);
    world_release(world);
}

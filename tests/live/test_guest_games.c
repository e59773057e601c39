/* A guest's game, kept under a code. */
#include "live/live.h"
#include "live/member.h"
#include "live/resume.h"
#include "live/saver.h"
#include "metrics/metrics.h"
#include "rules/rules.h"
#include "store/save/guest_saves.h"
#include "store/state.h"
#include "support/test.h"
#include "support/worlds.h"

#include <event2/event.h>

struct server {
    struct live_shared shared;
    struct metrics metrics;
    struct resume_result result;
};

/* It knows no world, and has collected its garbage. */
static void start(struct server *server)
{
    struct event_base *loop = event_base_new();
    struct buffer error = {0};
    live_init(&server->shared, loop, &server->metrics, NULL);
    server->shared.loader =
        worker_start(loop, &(struct worker_options){.name = "loader", .capacity = 1});
    server->shared.store =
        store_open(loop, &(struct store_options){.folder = test_scratch_path("")}, &error);
    REQUIRE(server->shared.store, "%s", buffer_text(&error));
    while (server->shared.store->collecting)
        event_base_loop(loop, EVLOOP_ONCE);
}

static void stop(struct server *server)
{
    worker_stop(server->shared.loader);
    store_close(server->shared.store);
    live_free(&server->shared);
    event_base_free(server->shared.loop);
}

static struct guest_code keep_game_after_a_step(struct server *server, int seconds)
{
    const struct world *world = worlds_from_map("#@..#", NULL, NULL);
    struct game *game =
        rules_start(world, server->shared.levels, &(struct seed){{0}}, RULES_VERSION);
    rules_apply(game->heroes[0],
                (struct command){.kind = COMMAND_MOVE, .direction = DIRECTION_EAST});
    struct live_game *live =
        live_game_new(&server->shared, game, (struct start_info){.started = 7});
    struct guest_code code = guest_saves_new_code();
    saver_keep_guest_game(live, code.text, seconds, NULL, NULL);
    live_game_free_if_unused(live);
    world_release(world);
    return code;
}

static bool never(void *context)
{
    (void)context;
    return false;
}

static void note_result(void *context, const struct resume_result *result)
{
    ((struct server *)context)->result = *result;
}

static struct live_game *resume(struct server *server, const char *code)
{
    static const struct resume_handlers handlers = {never, note_result};
    resume_guest_game(&server->shared, code, &handlers, server);
    store_wait(server->shared.store);
    worker_drain(server->shared.loader);
    return server->result.live;
}

TEST(a_guests_game_lasts_through_a_restart_and_comes_back_once)
{
    struct server server = {0};
    start(&server);
    struct guest_code code = keep_game_after_a_step(&server, 60);
    stop(&server);

    start(&server);
    ck_assert_ptr_null(resume(&server, guest_saves_new_code().text));
    struct live_game *live = resume(&server, code.text);
    ck_assert_ptr_nonnull(live);
    ck_assert_int_eq(live->game->turns, 1);
    ck_assert_int_eq(live->start.started, 7);
    live_game_free_if_unused(live);
    ck_assert_ptr_null(resume(&server, code.text));
    ck_assert_int_eq(server.result.status, STORE_NOT_FOUND);
    stop(&server);
}

TEST(a_guests_game_is_gone_once_its_time_is_up)
{
    struct server server = {0};
    start(&server);
    ck_assert_ptr_null(resume(&server, keep_game_after_a_step(&server, 0).text));
    stop(&server);

    start(&server);
    struct database *database = &server.shared.store->database;
    ck_assert_int_eq(database_number(database, PLAIN_QUERY("SELECT count(*) FROM guest_saves")), 0);
    ck_assert(database_reset(database));
    stop(&server);
}

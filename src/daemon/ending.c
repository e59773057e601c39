#include "daemon/ending.h"

#include "base/clock.h"
#include "base/log.h"
#include "daemon/live_game.h"
#include "daemon/session.h"
#include "game/describe.h"
#include "world/world.h"

#include <string.h>
#include <time.h>

/* Of one account in one world, so that playing on a full disk cannot fill the memory too. */
enum { MAX_UNSTORED = 16 };

struct ending {
    TAILQ_ENTRY(ending) in_server;
    struct server *server;
    struct finished_game record;
    char *world, *name, *cause, *level, *dump; /* what the record points to */
    bool writing;
    bool worth_retrying;

    /* Those who wait for the store's first answer. */
    struct live_game *live;
    struct session *session;
};

static const char *const outcome_names[] = {
    [OUTCOME_WON] = "won", [OUTCOME_DIED] = "died", [OUTCOME_ABANDONED] = "abandoned"};

static bool seed_is_public(const struct live_game *live)
{
    if (!live->game->world->generated || live->origin.board == BOARD_FIXED_SEED)
        return false;
    return live->origin.board != BOARD_DAILY || live->origin.day < clock_today();
}

static char *make_dump(const struct live_game *live, const char *name)
{
    struct buffer dump = {0};
    describe_game(live->game, name, &dump);
    if (seed_is_public(live)) {
        char seed[SEED_TEXT_SIZE];
        seed_to_text(&live->game->seed, seed);
        buffer_printf(&dump, "\nSeed: %s\n", seed);
    }
    return buffer_take(&dump);
}

static int count_unstored(const struct server *server, int64_t account, const char *world)
{
    int count = 0;
    const struct ending *ending;
    TAILQ_FOREACH (ending, &server->endings, in_server)
        count += ending->record.account == account && strcmp(ending->world, world) == 0;
    return count;
}

static struct ending *ending_new(struct live_game *live)
{
    const struct game *game = live->game;
    struct ending *ending = xmalloc(sizeof *ending);
    *ending = (struct ending){
        .server = live->server,
        .world = xstrdup(game->world->id),
        .name = xstrdup(live->session->name),
        .cause = xstrdup(game->ending),
        .level = xstrdup(game_level_name(game)),
        .dump = make_dump(live, live->session->name),
        .worth_retrying = live->account != 0 && count_unstored(live->server, live->account,
                                                               game->world->id) < MAX_UNSTORED,
        .live = live,
        .session = live->session,
    };
    ending->record = (struct finished_game){
        .account = live->account,
        .score = {.board = origin_board(&live->origin, ending->world),
                  .name = ending->name,
                  .points = game_score(game),
                  .won = game->outcome == OUTCOME_WON,
                  .cause = ending->cause,
                  .level = ending->level,
                  .depth = game_depth(game),
                  .turns = game->turns,
                  .started = live->origin.started,
                  .ended = time(NULL)},
        .deepest = game->deepest,
        .health = game->hero.stats[STAT_HEALTH].current,
        .max_health = game->hero.stats[STAT_HEALTH].maximum,
        .dump = ending->dump,
    };
    TAILQ_INSERT_TAIL(&live->server->endings, ending, in_server);
    return ending;
}

static void ending_free(struct ending *ending)
{
    TAILQ_REMOVE(&ending->server->endings, ending, in_server);
    free(ending->world);
    free(ending->name);
    free(ending->cause);
    free(ending->level);
    free(ending->dump);
    free(ending);
}

static const char *explain_rank(const struct ending *ending, const struct score *stored)
{
    if (stored == NULL && ending->worth_retrying)
        return "The server cannot save just now; the score will be stored when it can.";
    if (stored == NULL)
        return "The server could not store this score.";
    if (stored->board.kind == BOARD_UNSCORED)
        return "A game with a chosen seed is not scored.";
    if (stored->board.kind == BOARD_DAILY && stored->rank == 0)
        return ending->record.account == 0 ? "Only accounts are scored in the daily run."
                                           : "Only your first attempt of the day is scored.";
    return NULL;
}

static void show(struct ending *ending, const struct score *stored)
{
    struct live_game *live = ending->live;
    live->ending = false;
    if (request_end(ending->session) && ending->session->playing == live) {
        char seed[SEED_TEXT_SIZE];
        seed_to_text(&live->game->seed, seed);
        struct game_ending shown = {.rank = stored != NULL ? stored->rank : 0,
                                    .seed = seed_is_public(live) ? seed : NULL,
                                    .note = explain_rank(ending, stored)};
        player_game_ended(&ending->session->player, &shown);
    }
    live_game_redraw_watchers(live);
    live_game_release(live);
    ending->live = NULL;
    ending->session = NULL;
}

static void on_stored(void *context, enum store_status status, const struct score *stored)
{
    struct ending *ending = context;
    bool failed = status != STORE_OK && status != STORE_NOT_FOUND;
    ending->writing = false;
    ending->server->metrics.save_failures += failed;
    if (ending->live != NULL)
        show(ending, stored);
    if (!failed || !ending->worth_retrying)
        ending_free(ending);
}

static void write_score(struct ending *ending)
{
    ending->writing = true;
    scores_finish_game(ending->server->store, &ending->record, on_stored, ending);
}

void ending_begin(struct live_game *live)
{
    struct ending *ending = ending_new(live);
    session_log_routine(live->session, "%s world=%s name=%s score=%lld",
                        outcome_names[live->game->outcome], ending->world, ending->name,
                        (long long)ending->record.score.points);
    live_game_set_account(live, 0);
    live->ending = true;
    request_begin(live->session);
    write_score(ending);
}

bool ending_is_unstored(const struct server *server, int64_t account, const char *world)
{
    return count_unstored(server, account, world) > 0;
}

void ending_retry(struct server *server)
{
    struct ending *ending;
    TAILQ_FOREACH (ending, &server->endings, in_server) {
        if (!ending->writing)
            write_score(ending);
    }
}

void ending_free_all(struct server *server)
{
    for (struct ending *ending = TAILQ_FIRST(&server->endings), *next; ending != NULL;
         ending = next) {
        next = TAILQ_NEXT(ending, in_server);
        log_error("the score of %s in %s could not be stored", ending->name, ending->world);
        ending_free(ending);
    }
}

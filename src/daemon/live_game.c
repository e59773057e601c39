#include "daemon/live_game.h"

#include "base/hash.h"
#include "base/log.h"
#include "daemon/ending.h"
#include "daemon/pump.h"
#include "daemon/saver.h"
#include "daemon/session.h"
#include "world/world.h"

#include <string.h>

/* Making a level takes as long as this many keys. */
enum { KEYS_A_LEVEL = 50 };

struct save_key {
    int64_t account;
    struct hash world;
};

static struct save_key save_key(int64_t account, const char *world)
{
    return (struct save_key){account, hash_bytes(world, strlen(world))};
}

struct live_game *live_game_new(struct server *server, struct game *game, struct origin origin)
{
    struct live_game *live = xmalloc(sizeof *live);
    *live = (struct live_game){
        .server = server, .id = ++server->last_game_id, .game = game, .origin = origin};
    TAILQ_INIT(&live->watchers);
    TAILQ_INSERT_TAIL(&server->games, live, in_server);
    return live;
}

struct live_game *live_game_find(const struct server *server, int64_t account, const char *world)
{
    struct save_key key = save_key(account, world);
    return table_get(&server->saved_games, &key, sizeof key);
}

void live_game_set_account(struct live_game *live, int64_t account)
{
    struct table *saved_games = &live->server->saved_games;
    struct save_key key = save_key(live->account, live->game->world->id);
    if (live->account != 0) {
        saver_forget(live);
        table_remove(saved_games, &key, sizeof key);
    }
    live->account = key.account = account;
    if (account != 0)
        table_put(saved_games, &key, sizeof key, live);
}

/* A story that runs away tends to do so every turn, so a game reports it once. */
static void report_runaway(struct live_game *live)
{
    const struct place *place = &live->game->runaway;
    if (place->file == NULL || live->runaway_logged)
        return;
    live->runaway_logged = true;
    log_warning("%s:%d: rules set each other off without end, and were stopped", place->file,
                place->line);
}

void live_game_attach(struct live_game *live, struct session *session, bool resumed)
{
    live->session = session;
    session->playing = live;
    session_log_routine(session, "%s world=%s name=%s", resumed ? "resumed" : "started",
                        live->game->world->id, session->name);
    pump_charge(session, KEYS_A_LEVEL);
    report_runaway(live);
    player_enter_game(&session->player, live->game, resumed);
    if (store_health(live->server->store).failing && live->account != 0)
        player_notify(&session->player, saver_failing_notice);
    if (live->game->outcome != OUTCOME_PLAYING)
        ending_begin(live);
}

void live_game_apply(struct live_game *live, struct command command)
{
    struct game *game = live->game;
    if (game->outcome != OUTCOME_PLAYING)
        return;
    const struct stage *stage = game->stage;
    live->server->metrics.turns += game_apply(game, command) == COMMAND_TOOK_TURN;
    report_runaway(live);
    if (game->outcome != OUTCOME_PLAYING) {
        ending_begin(live);
        return;
    }
    saver_note_command(live, command);
    if (game->stage != stage)
        saver_request_snapshot(live);
    live_game_redraw_watchers(live);
}

void live_game_detach(struct live_game *live)
{
    live_game_dismiss_watchers(live, live->game->outcome == OUTCOME_PLAYING
                                         ? "The player has left the game."
                                         : "The game is over.");
    live->session->playing = NULL;
    live->session = NULL;
    if (live->save.commands > 0)
        saver_request_snapshot(live);
    live_game_release(live);
}

bool live_game_is_open(const struct live_game *live)
{
    return live->session != NULL && live->game->outcome == OUTCOME_PLAYING &&
           !player_has_option(&live->session->player, OPTION_UNWATCHED);
}

struct live_game_entry live_game_describe(const struct live_game *live)
{
    return (struct live_game_entry){.id = live->id,
                                    .name = live->session->name,
                                    .world = live->game->world->name,
                                    .level = game_level_name(live->game),
                                    .idle_seconds = session_idle_seconds(live->session),
                                    .watchers = live->watcher_count};
}

static void count_watchers(struct live_game *live, int change)
{
    live->watcher_count += change;
    player_set_watcher_count(&live->session->player, live->watcher_count);
    pump_redraw(live->session);
}

void live_game_add_watcher(struct live_game *live, struct session *watcher)
{
    watcher->watching = live;
    TAILQ_INSERT_TAIL(&live->watchers, watcher, in_watchers);
    count_watchers(live, 1);
}

void live_game_remove_watcher(struct session *watcher)
{
    struct live_game *live = watcher->watching;
    watcher->watching = NULL;
    /* Time spent watching is not time idled in the lobby. */
    if (watcher->active_at < live->session->active_at)
        watcher->active_at = live->session->active_at;
    TAILQ_REMOVE(&live->watchers, watcher, in_watchers);
    count_watchers(live, -1);
}

void live_game_dismiss_watchers(struct live_game *live, const char *reason)
{
    size_t turn = 0;
    for (struct session *watcher; (watcher = TAILQ_FIRST(&live->watchers)) != NULL;) {
        live_game_remove_watcher(watcher);
        player_lose_game(&watcher->player, reason);
        pump_redraw_in_turn(watcher, turn++);
    }
}

void live_game_redraw_watchers(struct live_game *live)
{
    size_t turn = 0;
    struct session *watcher;
    TAILQ_FOREACH (watcher, &live->watchers, in_watchers)
        pump_redraw_in_turn(watcher, turn++);
}

static void live_game_free(struct live_game *live)
{
    live_game_set_account(live, 0);
    TAILQ_REMOVE(&live->server->games, live, in_server);
    game_free(live->game);
    free(live);
}

void live_game_release(struct live_game *live)
{
    if (live->session == NULL && !live->ending && !live->claimed && saver_is_done_with(live))
        live_game_free(live);
}

void live_game_free_all(struct server *server)
{
    for (struct live_game *live = TAILQ_FIRST(&server->games), *next; live != NULL; live = next) {
        next = TAILQ_NEXT(live, in_server);
        log_error("the last moves of account %lld in %s could not be saved",
                  (long long)live->account, live->game->world->id);
        live_game_free(live);
    }
}

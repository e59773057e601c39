#include "live/live_game.h"

#include "base/hash.h"
#include "base/log.h"
#include "live/world_list.h"
#include "world/world.h"

#include <assert.h>
#include <string.h>
#include <time.h>

struct save_key {
    int64_t account;
    struct hash world;
};

static struct save_key save_key(int64_t account, const char *world)
{
    return (struct save_key){account, hash_bytes(world, strlen(world))};
}

struct live_game *live_game_new(struct live_shared *shared, struct game *game,
                                struct start_info start)
{
    struct live_game *live = xmalloc(sizeof *live);
    *live =
        (struct live_game){.shared = shared, .id = ++shared->last_id, .game = game, .start = start};
    TAILQ_INIT(&live->watchers);
    TAILQ_INSERT_TAIL(&shared->games, live, in_games);
    return live;
}

struct live_game *live_game_find(const struct live_shared *shared, int64_t account,
                                 const char *world)
{
    struct save_key key = save_key(account, world);
    return table_get(&shared->saved_games, &key, sizeof key);
}

struct board live_game_board(const struct live_game *live)
{
    struct board board = {live->game->world->id, live->start.board, live->start.day};
    if (board.kind == BOARD_FIXED_SEED || board.kind == BOARD_CONTEST)
        board.edition = store_seed_edition(live->shared->store, &live->game->seed);
    return board;
}

/* The game keeps its version of the world, but the operator may have moved the dates since. */
bool live_game_is_secret(const struct live_game *live)
{
    const struct contest *contest = live->game->world->contest;
    if (live->start.board != BOARD_CONTEST || contest == NULL)
        return false;
    const struct world *current = world_list_find(live->shared->worlds, live->game->world->id);
    if (current != NULL && current->contest != NULL &&
        memcmp(&current->contest->seed, &contest->seed, sizeof contest->seed) == 0)
        contest = current->contest;
    return contest_phase(contest, time(NULL)) != CONTEST_CLOSED;
}

void live_game_set_account(struct live_game *live, int64_t account)
{
    struct table *saved_games = &live->shared->saved_games;
    struct save_key key = save_key(live->account, live->game->world->id);
    if (live->account != 0)
        table_remove(saved_games, &key, sizeof key);
    live->account = key.account = account;
    if (account != 0)
        table_put(saved_games, &key, sizeof key, live);
}

void live_game_tell_watchers(struct live_game *live)
{
    size_t position = 0;
    const struct member *watcher;
    TAILQ_FOREACH (watcher, &live->watchers, in_watchers)
        live->shared->handlers->game_changed(watcher->owner, position++);
}

static void live_game_free(struct live_game *live)
{
    live_game_set_account(live, 0);
    TAILQ_REMOVE(&live->shared->games, live, in_games);
    buffer_free(&live->save.journal);
    game_free(live->game);
    free(live);
}

void live_game_free_if_unused(struct live_game *live)
{
    const struct save_state *save = &live->save;
    if (live->player != NULL || live->ending || live->registering || live->reads > 0 ||
        save->writes > 0 || save->queued || save->owed)
        return;
    /* A player who leaves sends the watchers away, and turns any journal into a snapshot. */
    assert(TAILQ_EMPTY(&live->watchers) && !save->journaling);
    live_game_free(live);
}

void live_game_free_all(struct live_shared *shared)
{
    for (struct live_game *live = TAILQ_FIRST(&shared->games), *next; live != NULL; live = next) {
        next = TAILQ_NEXT(live, in_games);
        log_error("the last moves of account %lld in %s could not be saved",
                  (long long)live->account, live->game->world->id);
        live_game_free(live);
    }
}

#include "live/live_game.h"

#include "base/hash.h"
#include "base/log.h"
#include "live/party_clock.h"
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
    struct board board = {live_game_slot(live), live->start.board, live->start.day};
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
    if (live->party != NULL) {
        live->account = account;
        return;
    }
    struct save_key key = save_key(live->account, live->game->world->id);
    if (live->account != 0)
        table_remove(saved_games, &key, sizeof key);
    live->account = key.account = account;
    if (account != 0)
        table_put(saved_games, &key, sizeof key, live);
}

static void set_key(struct table *table, const void *key, size_t size, struct live_game *live,
                    bool listed)
{
    if (listed)
        table_put(table, key, size, live);
    else if (table_get(table, key, size) == live)
        table_remove(table, key, size);
}

/* Enters the party in the tables by which it is found, or takes it out. */
static void list_party(struct live_game *live, bool listed)
{
    struct live_shared *shared = live->shared;
    const struct roster *roster = &live->party->roster;
    live->account = 0;
    set_key(&shared->parties, &roster->party, sizeof roster->party, live, listed);
    if (roster->code[0] != '\0')
        set_key(&shared->parties, roster->code, ROSTER_CODE_LENGTH, live, listed);
    for (int seat = 0; seat < ROSTER_SEATS; seat++) {
        struct save_key key = save_key(roster->accounts[seat], live_game_slot(live));
        if (key.account == 0)
            continue;
        set_key(&shared->saved_games, &key, sizeof key, live, listed);
        live->account = key.account;
    }
}

void live_game_set_roster(struct live_game *live, struct roster roster)
{
    list_party(live, false);
    live->party->roster = roster;
    list_party(live, true);
}

struct live_game *live_game_find_party(const struct live_shared *shared, int64_t party)
{
    return table_get(&shared->parties, &party, sizeof party);
}

const char *live_game_slot(const struct live_game *live)
{
    return live->party != NULL ? live->game->world->party.id : live->game->world->id;
}

struct member *live_game_next_player(const struct live_game *live, const struct member *previous)
{
    if (live->party == NULL)
        return previous == NULL ? live->player : NULL;
    for (int seat = previous != NULL ? previous->hero->seat.number + 1 : 0; seat < PARTY_MAX;
         seat++) {
        if (live->party->members[seat] != NULL)
            return live->party->members[seat];
    }
    return NULL;
}

void live_game_tell_party(struct live_game *live, const struct member *except)
{
    for (struct member *player = NULL; (player = live_game_next_player(live, player)) != NULL;) {
        if (player != except)
            live->shared->handlers->party_changed(player->owner);
    }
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
    if (live->party != NULL) {
        list_party(live, false);
        party_clock_free(live->party->clock);
    }
    live_game_set_account(live, 0);
    free(live->party);
    if (live->shared->bookmark == live)
        live->shared->bookmark = TAILQ_NEXT(live, in_games);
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

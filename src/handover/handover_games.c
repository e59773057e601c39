#include "handover/handover_games.h"

#include "base/clock.h"
#include "base/json_map.h"
#include "base/log.h"
#include "live/resume.h"
#include "live/saver.h"
#include "live/seating.h"
#include "net/relay/relay_source.h"
#include "session/pending.h"
#include "store/save/guest_saves.h"
#include "world/world.h"

#include <event2/event.h>
#include <stdlib.h>

enum {
    GAMES_PER_STEP = 8,
    STORE_QUEUE_MAX = 256, /* past this, the next step waits for the store */
    OPENING_MAX = 64,      /* games at once, each of which holds a copy of its world's files */
    GUEST_SAVE_SECONDS = SECONDS_PER_HOUR,
    OPENING_INTERVAL = 2000 /* microseconds between two games that no key has asked for */
};

/* A game that the old daemon has come to. The rest is for a guest's. */
struct prepared_game {
    struct guest_code code;
    int commands; /* as counted when it was stored */
    bool failed;
};

static const struct json_map game_members[] = {
    JSON_MAP("id", NUMBER, struct live_game, id),
    JSON_MAP("watcher_lines", NUMBER, struct live_game, watcher_lines.empty_at),
    {0},
};

static const struct json_map save_members[] = {
    JSON_MAP("snapshot", NUMBER, struct save_state, position.snapshot),
    JSON_MAP("length", NUMBER, struct save_state, position.length),
    JSON_MAP("commands", NUMBER, struct save_state, commands),
    {0},
};

static bool is_in_play(const struct live_game *live)
{
    return live->player != NULL && live->game->outcome == OUTCOME_PLAYING;
}

static struct prepared_game *find_prepared(const struct handover *handover,
                                           const struct live_game *live)
{
    return table_get(&handover->prepared, &live->id, sizeof live->id);
}

static struct prepared_game *prepare(struct handover *handover, const struct live_game *live)
{
    struct prepared_game *prepared = find_prepared(handover, live);
    if (prepared == NULL) {
        prepared = xcalloc(1, sizeof *prepared);
        table_put(&handover->prepared, &live->id, sizeof live->id, prepared);
    }
    return prepared;
}

static void on_guest_stored(void *context, enum store_status status)
{
    ((struct prepared_game *)context)->failed = status != STORE_OK;
}

static void store_if_changed(struct prepared_game *prepared, const struct live_game *live)
{
    if (prepared->code.text[0] == '\0')
        prepared->code = guest_saves_new_code();
    else if (prepared->commands == live->save.commands && !prepared->failed)
        return;
    prepared->commands = live->save.commands;
    saver_keep_guest_game(live, prepared->code.text, GUEST_SAVE_SECONDS, on_guest_stored, prepared);
}

bool handover_games_prepare(struct handover *handover)
{
    struct live_shared *shared = handover->sessions->live;
    if (store_health(shared->store).queued > STORE_QUEUE_MAX)
        return false;
    if (handover->prepared.count == 0)
        shared->bookmark = TAILQ_FIRST(&shared->games);
    for (int left = GAMES_PER_STEP; left > 0 && shared->bookmark != NULL;) {
        struct live_game *live = shared->bookmark;
        shared->bookmark = TAILQ_NEXT(live, in_games);
        if (!is_in_play(live))
            continue;
        left--;
        struct prepared_game *prepared = prepare(handover, live);
        if (live->account == 0)
            store_if_changed(prepared, live);
        else if (live->save.commands > 0)
            saver_take_snapshot(live);
    }
    return shared->bookmark == NULL;
}

bool handover_games_finish(struct handover *handover)
{
    struct live_shared *shared = handover->sessions->live;
    struct live_game *live;
    saver_sync(shared->saver); /* first, since an answer may give a guest's game to an account */
    TAILQ_FOREACH (live, &shared->games, in_games)
        if (live->account == 0 && is_in_play(live))
            store_if_changed(prepare(handover, live), live);
    store_wait(shared->store);

    TAILQ_FOREACH (live, &shared->games, in_games)
        if (live->account != 0 ? live->save.owed
                               : is_in_play(live) && find_prepared(handover, live)->failed)
            return false;
    return TAILQ_EMPTY(&shared->scores) && !store_health(shared->store).failing;
}

/* The temporary saves are left to expire. */
void handover_games_cancel(struct handover *handover)
{
    if (handover->prepared.count > 0)
        store_wait(handover->sessions->store);
    table_free(&handover->prepared, free);
}

static json_t *write_game(const struct handover *handover, const struct live_game *live)
{
    json_t *record = json_map_write(game_members, live);
    json_object_set_new(record, "account", json_integer(live->account));
    json_object_set_new(record, "save",
                        json_string(live->account != 0 ? live_game_slot(live)
                                                       : find_prepared(handover, live)->code.text));
    json_object_set_new(record, "journal", json_map_write(save_members, &live->save));
    json_object_set_new(record, "party", json_boolean(live->party != NULL));
    return record;
}

json_t *handover_games_write(struct handover *handover)
{
    const struct live_shared *shared = handover->sessions->live;
    json_t *list = json_array();
    const struct live_game *live;
    TAILQ_FOREACH (live, &shared->games, in_games)
        if (is_in_play(live))
            json_array_append_new(list, write_game(handover, live));
    return json_pack("{sI so}", "last_id", (json_int_t)shared->last_id, "list", list);
}

struct waiter {
    struct session *session;
    bool plays;
    handover_seat *seat;
    json_t *record;
};

/* A game that the new daemon has yet to open, and the sessions that wait for it. */
struct awaited_game {
    TAILQ_ENTRY(awaited_game) in_list; /* the hand-over's `unopened` or `wanted` */
    struct handover *handover;
    uint64_t id;
    json_t *record;
    bool is_wanted;
    struct waiter *waiters;
    size_t waiter_count;
};

/* The first of its players who is still connected, or NULL. */
static const struct session *find_player(const struct awaited_game *game)
{
    for (size_t i = 0; i < game->waiter_count; i++)
        if (game->waiters[i].plays && game->waiters[i].session->state != SESSION_CLOSED)
            return game->waiters[i].session;
    return NULL;
}

static void seat_waiters(const struct awaited_game *game, struct live_game *live, bool players)
{
    for (struct waiter *waiter = game->waiters; waiter < game->waiters + game->waiter_count;
         waiter++) {
        if (waiter->plays != players)
            continue;
        if (pending_end(waiter->session))
            waiter->seat(waiter->session, live, waiter->record);
        json_decref(waiter->record);
    }
}

static void seat_party(const struct awaited_game *game, struct live_game *live)
{
    live->party->expects_more = true;
    seat_waiters(game, live, true);
    live->party->expects_more = false;
    if (live->player != NULL)
        seating_note_absences(live, NULL);
}

static void free_awaited(void *value)
{
    struct awaited_game *game = value;
    json_decref(game->record);
    free(game->waiters);
    free(game);
}

/* If the save ends just where the old daemon left it. Thousands of snapshots would take seconds. */
static void continue_journal(const struct awaited_game *game, const struct resume_result *result)
{
    struct save_state left = {0};
    json_map_read(save_members, json_object_get(game->record, "journal"), &left);
    if (left.position.snapshot != 0 && left.position.snapshot == result->end.snapshot &&
        left.position.length == result->end.length && !result->lost_moves)
        saver_continue(result->live, left.position, left.commands);
}

static void settle(struct awaited_game *game, const struct resume_result *result)
{
    const struct session *player = find_player(game);
    struct live_game *live = player != NULL ? result->live : NULL;
    if (live != NULL) {
        json_map_read(game_members, game->record, live);
        continue_journal(game, result);
    }
    if (player != NULL && (live == NULL || result->lost_moves || result->set_aside))
        log_error("the game of %s did not cross the upgrade whole", player->name);
    if (live != NULL && live->party != NULL)
        seat_party(game, live);
    else
        seat_waiters(game, live, true);
    seat_waiters(game, live != NULL && live->player != NULL ? live : NULL, false);
    if (result->live != NULL)
        live_game_free_if_unused(result->live);
    game->handover->sessions->unopened_games--;
    free_awaited(table_remove(&game->handover->awaited, &game->id, sizeof game->id));
}

static void open_wanted_games(struct handover *handover);

static void on_opened(void *context, const struct resume_result *result)
{
    struct handover *handover = ((struct awaited_game *)context)->handover;
    settle(context, result);
    handover->opening--;
    open_wanted_games(handover);
}

/* Its player may have logged in from elsewhere, and be opening it too. */
static bool give_up_if_deserted(void *context)
{
    if (find_player(context) != NULL)
        return false;
    on_opened(context, &(struct resume_result){0});
    return true;
}

static void open_game(struct awaited_game *game)
{
    static const struct resume_handlers handlers = {give_up_if_deserted, on_opened};
    struct live_shared *shared = game->handover->sessions->live;
    const struct session *player = find_player(game);
    if (player == NULL) {
        settle(game, &(struct resume_result){0});
        return;
    }
    game->handover->opening++;
    int64_t account = json_map_number(game->record, "account");
    const char *save = json_map_text(game->record, "save");
    if (account != 0)
        resume_game(shared, account, player->name, save, &handlers, game);
    else
        resume_guest_game(shared, save, &handlers, game);
}

static void open_wanted_games(struct handover *handover)
{
    while (handover->opening < OPENING_MAX && !TAILQ_EMPTY(&handover->wanted)) {
        struct awaited_game *game = TAILQ_FIRST(&handover->wanted);
        TAILQ_REMOVE(&handover->wanted, game, in_list);
        open_game(game);
    }
    /* Else later keys, for games that are open already, would make these wait still longer. */
    relay_source_hold(handover->source, !TAILQ_EMPTY(&handover->wanted));
}

static void want_game(void *context)
{
    struct awaited_game *game = context;
    struct handover *handover = game->handover;
    if (game->is_wanted)
        return;
    game->is_wanted = true;
    TAILQ_REMOVE(&handover->unopened, game, in_list);
    TAILQ_INSERT_TAIL(&handover->wanted, game, in_list);
    open_wanted_games(handover);
}

/* The games that keys have asked for go first: this waits until the store has little to do. */
static void want_next_game(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct handover *handover = context;
    const struct session_shared *sessions = handover->sessions;
    if (TAILQ_EMPTY(&handover->unopened))
        event_del(handover->opening_timer);
    else if (handover->opening < GAMES_PER_STEP &&
             store_health(sessions->store).queued < GAMES_PER_STEP)
        want_game(TAILQ_FIRST(&handover->unopened));
    while (sessions->stopping && !TAILQ_EMPTY(&handover->unopened))
        want_game(TAILQ_FIRST(&handover->unopened));
}

void handover_games_read(struct handover *handover, const json_t *part)
{
    const json_t *list = json_object_get(part, "list");
    handover->sessions->live->last_id = (uint64_t)json_map_number(part, "last_id");
    for (size_t i = 0; i < json_array_size(list); i++) {
        struct awaited_game *game = xcalloc(1, sizeof *game);
        game->handover = handover;
        game->record = json_incref(json_array_get(list, i));
        game->id = (uint64_t)json_map_number(game->record, "id");
        table_put(&handover->awaited, &game->id, sizeof game->id, game);
        /* Parties go first, since their codes find nothing until they are open. */
        if (json_is_true(json_object_get(game->record, "party")))
            TAILQ_INSERT_HEAD(&handover->unopened, game, in_list);
        else
            TAILQ_INSERT_TAIL(&handover->unopened, game, in_list);
        handover->sessions->unopened_games++;
    }
    store_journal_sort(handover->sessions->store);
    handover->opening_timer =
        event_new(handover->sessions->loop, -1, EV_PERSIST, want_next_game, handover);
    event_add(handover->opening_timer, &(struct timeval){.tv_usec = OPENING_INTERVAL});
}

bool handover_games_awaits(const struct handover *handover, uint64_t id)
{
    return table_get(&handover->awaited, &id, sizeof id) != NULL;
}

void handover_games_await(struct handover *handover, uint64_t id, struct session *session,
                          bool plays, handover_seat *seat, const json_t *record)
{
    struct awaited_game *game = table_get(&handover->awaited, &id, sizeof id);
    *APPEND(game->waiters, game->waiter_count) =
        (struct waiter){session, plays, seat, json_incref((json_t *)record)};
    pending_begin(session);
    session->pending.request.kind = plays ? REQUEST_PLAY : REQUEST_WATCH;
    session->pending.hurry = want_game;
    session->pending.hurry_context = game;
}

void handover_games_free(struct handover *handover)
{
    table_free(&handover->prepared, free);
    table_free(&handover->awaited, free_awaited);
    if (handover->opening_timer != NULL)
        event_free(handover->opening_timer);
}

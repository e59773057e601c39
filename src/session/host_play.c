/* The list of worlds, and the choice between resuming a game and starting one. */
#include "session/host.h"

#include "base/clock.h"
#include "live/resume.h"
#include "live/saver.h"
#include "live/score_queue.h"
#include "rules/rules.h"
#include "session/pending.h"
#include "session/session_game.h"
#include "session/sessions.h"
#include "world/world.h"

#include <string.h>
#include <time.h>

static const char seed_needs_no_save[] =
    "You have a game in that world. Finish or abandon it before choosing a seed.";

/* The list of worlds being put together for the lobby. */
struct choices {
    struct world_choice *items;
    size_t count;
    char **texts; /* made for the items, and freed with them */
    size_t text_count;
};

static const char *keep_text(struct choices *choices, char *text)
{
    *APPEND(choices->texts, choices->text_count) = text;
    return text;
}

static bool takes_seed(const struct session_shared *shared, const struct world *world)
{
    return world->generated && shared->config->game.seed == NULL;
}

static void add_world(struct choices *choices, const struct session_shared *shared,
                      const struct world *world)
{
    struct world_choice *choice = APPEND(choices->items, choices->count);
    *choice = (struct world_choice){
        .id = world->id,
        .name = world->name,
        .description = world->description != NULL ? world->description : "",
        .takes_seed = takes_seed(shared, world),
        .daily = world->daily,
    };
    if (world->daily && choice->takes_seed) {
        struct seed seed = store_daily_seed(shared->store, world->id, clock_today() - 1);
        char text[SEED_TEXT_SIZE];
        seed_to_text(&seed, text);
        choice->yesterday_seed = keep_text(choices, xstrdup(text));
    }
}

static void add_save(struct choices *choices, const struct session *session,
                     const struct save_entry *save)
{
    if (score_queue_has(session->shared->live, session->account, save->world))
        return;
    for (size_t i = 0; i < choices->count; i++) {
        if (strcmp(choices->items[i].id, save->world) == 0) {
            choices->items[i].saved = save->summary;
            return;
        }
    }
    *APPEND(choices->items, choices->count) =
        (struct world_choice){.id = save->world,
                              .name = save->world,
                              .description = "This world has closed, but your game goes on.",
                              .saved = save->summary};
}

/* A failing store leaves the saves out, but is no reason to stop anyone from playing. */
static void show_worlds(void *context, enum store_status status, const struct save_entry *saves,
                        size_t save_count)
{
    (void)status;
    struct session *session = context;
    const struct session_shared *shared = session->shared;
    if (pending_abandoned(session))
        return;

    struct choices choices = {0};
    for (size_t i = 0; i < shared->worlds->count; i++)
        add_world(&choices, shared, shared->worlds->items[i]);
    for (size_t i = 0; i < save_count; i++)
        add_save(&choices, session, &saves[i]);
    for (size_t i = 0; i < choices.count; i++) {
        const struct live_game *live =
            live_game_find(shared->live, session->account, choices.items[i].id);
        if (live != NULL)
            choices.items[i].saved = keep_text(&choices, saver_summarise(live->game));
    }
    pending_answer(session, STORE_OK, (struct answer){.worlds = {choices.items, choices.count}});

    for (size_t i = 0; i < choices.text_count; i++)
        free(choices.texts[i]);
    free(choices.texts);
    free(choices.items);
}

static void show_worlds_to_guest(struct session *session)
{
    show_worlds(session, STORE_OK, NULL, 0);
}

void host_list_worlds(struct session *session)
{
    if (session->account == 0)
        pending_defer(session, show_worlds_to_guest, 0);
    else
        saves_list(session->shared->store, session->account, show_worlds, session);
}

static struct seed choose_seed(const struct session_shared *shared, const struct world *world,
                               const char *typed, struct start_info *start)
{
    const char *fixed = shared->config->game.seed;
    *start = (struct start_info){.board = BOARD_NORMAL, .started = time(NULL)};
    if (fixed != NULL || typed[0] != '\0') {
        start->board = fixed != NULL ? BOARD_FIXED_SEED : BOARD_UNSCORED;
        return seed_from_text(fixed != NULL ? fixed : typed);
    }
    if (!world->daily)
        return seed_generate();
    start->board = BOARD_DAILY;
    start->day = clock_today();
    return store_daily_seed(shared->store, world->id, start->day);
}

static void start_game(struct session *session)
{
    struct session_shared *shared = session->shared;
    const struct world *world =
        world_list_find(shared->worlds, session->pending.request.play.world);
    bool lost_save = session->pending.save_was_damaged;
    const char *lost = lost_save ? "Your save was damaged and has been set aside. " : "";
    if (world == NULL) {
        pending_refuse(session, "%sThat world has closed.", lost);
        return;
    }
    if (shared->draining) {
        admission_note_refusal(shared->admission, session_admission_client(session),
                               REFUSAL_DRAINING);
        pending_refuse(session, "%sThe server is starting no new games just now.", lost);
        return;
    }

    struct start_info start;
    struct seed seed = choose_seed(shared, world, session->pending.request.play.seed, &start);
    struct live_game *live = live_game_new(
        shared->live, rules_start(world, shared->live->levels, &seed, RULES_VERSION), start);
    saver_begin(live, session->account);
    pending_accept(session, STORE_OK);
    session_game_play(session, live, false);
    if (lost_save)
        player_notify(&session->player,
                      "Your save was damaged and has been set aside. This is a new game.");
}

static void start_unless_saved(void *context, enum store_status status, const struct save *save)
{
    (void)save;
    struct session *session = context;
    if (pending_abandoned(session))
        return;
    if (status == STORE_NOT_FOUND)
        start_game(session);
    else if (status == STORE_OK)
        pending_refuse(session, "%s", seed_needs_no_save);
    else
        pending_accept(session, status);
}

static bool is_abandoned(void *context)
{
    return pending_abandoned(context);
}

static void on_resumed(void *context, const struct resume_result *result)
{
    struct session *session = context;
    if (result->live != NULL) {
        pending_accept(session, STORE_OK);
        session_game_play(session, result->live, true);
        if (result->set_aside)
            player_notify(
                &session->player,
                "Your last save was damaged and has been set aside. This is the one before.");
        else if (result->lost_moves)
            player_notify(&session->player, "Your last few moves could not be recovered.");
    } else if (result->too_new) {
        pending_refuse(session, "That game was saved by a later version of the server, and is "
                                "kept until that version is back.");
    } else if (result->unreadable) {
        pending_refuse(session, "This version of the server cannot read that game. Your save is "
                                "kept; please tell the operator.");
    } else if (result->status == STORE_NOT_FOUND) {
        session->pending.save_was_damaged = result->set_aside;
        start_game(session);
    } else {
        pending_refuse(session, "Your game cannot be loaded: %s.",
                       store_status_text(result->status));
    }
}

static const struct resume_handlers resume_handlers = {is_abandoned, on_resumed};

/*
 * An account has one game in each world. That game is still in memory if it was left a moment ago;
 * otherwise it is loaded. A new one starts only if there is none, or the saved one has ended.
 */
static void play_as_account(struct session *session)
{
    struct session_shared *shared = session->shared;
    const char *world = session->pending.request.play.world;
    bool seeded = session->pending.request.play.seed[0] != '\0';
    sessions_claim_account(session);
    struct live_game *live = live_game_find(shared->live, session->account, world);
    if (live != NULL && seeded) {
        pending_refuse(session, "%s", seed_needs_no_save);
    } else if (live != NULL) {
        pending_accept(session, STORE_OK);
        session_game_play(session, live, true);
    } else if (score_queue_has(shared->live, session->account, world)) {
        start_game(session);
    } else if (seeded) {
        saves_load(shared->store, session->account, world, start_unless_saved, session);
    } else {
        resume_game(shared->live, session->account, session->name, world, &resume_handlers,
                    session);
    }
}

void host_play(struct session *session)
{
    session_game_leave(session);
    if (session->account == 0 && !session->shared->config->accounts.guests) {
        pending_refuse(session, "Guests cannot play here. Log in or register first.");
        return;
    }
    pending_defer(session, session->account != 0 ? play_as_account : start_game, 0);
}

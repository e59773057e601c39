/* The list of worlds, and the choice between resuming a game and starting one. */
#include "session/host.h"

#include "base/clock.h"
#include "live/resume.h"
#include "live/saver.h"
#include "live/score_queue.h"
#include "report/boards.h"
#include "rules/rules.h"
#include "session/pending.h"
#include "session/session_game.h"
#include "session/sessions.h"
#include "store/score/attempts.h"
#include "world/world.h"

#include <string.h>
#include <time.h>

static const char seed_needs_no_save[] =
    "You have a game in that world. Finish or abandon it before choosing a seed.";

struct standing_line {
    const char *world, *text;
};

/* The list of worlds being put together for the lobby. */
struct choices {
    struct session *session;
    struct standing_line *lines; /* for the worlds that are daily or contests */
    size_t line_count;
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
    if (world->contest != NULL && contest_phase(world->contest, time(NULL)) != CONTEST_CLOSED)
        return false;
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
        .contest = world->contest != NULL,
    };
    for (size_t i = 0; i < choices->line_count; i++) {
        if (strcmp(choices->lines[i].world, world->id) == 0)
            choice->standing = choices->lines[i].text;
    }
    if (world->daily && choice->takes_seed) {
        struct seed seed = store_daily_seed(shared->store, world->id, clock_today() - 1);
        char text[SEED_TEXT_SIZE];
        seed_to_text(&seed, text);
        choice->yesterday_seed = keep_text(choices, xstrdup(text));
    }
}

static void add_party(struct choices *choices, const struct world *world)
{
    if (world_list_takes_party(world))
        *APPEND(choices->items, choices->count) = (struct world_choice){
            .id = world->party.id,
            .name = world->party.name,
            .description = world->description != NULL ? world->description : "",
            .party = true};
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

static void answer_worlds(struct choices *choices, const struct save_entry *saves,
                          size_t save_count)
{
    struct session *session = choices->session;
    const struct session_shared *shared = session->shared;
    /* Contests come last, so that a letter which is pressed from habit never spends a try. */
    for (int last = 0; last <= 1; last++) {
        for (size_t i = 0; i < shared->worlds->count; i++) {
            const struct world *world = shared->worlds->items[i];
            if ((i > 0 && world->contest != NULL) == last)
                add_world(choices, shared, world);
        }
    }
    for (size_t i = 0; i < shared->worlds->count; i++)
        add_party(choices, shared->worlds->items[i]);
    for (size_t i = 0; i < save_count; i++)
        add_save(choices, session, &saves[i]);
    for (size_t i = 0; i < choices->count; i++) {
        const struct live_game *live =
            live_game_find(shared->live, session->account, choices->items[i].id);
        if (live != NULL)
            choices->items[i].saved = keep_text(choices, saver_summarise(live->game));
    }
    pending_answer(session, STORE_OK, (struct answer){.worlds = {choices->items, choices->count}});
}

/* A failing store leaves saves and standings out, but is no reason to stop anyone from playing. */
static void on_saves(void *context, enum store_status status, const struct save_entry *saves,
                     size_t save_count)
{
    (void)status;
    struct choices *choices = context;
    if (!pending_abandoned(choices->session))
        answer_worlds(choices, saves, save_count);
    for (size_t i = 0; i < choices->text_count; i++)
        free(choices->texts[i]);
    free(choices->texts);
    free(choices->items);
    free(choices->lines);
    free(choices);
}

static void on_standings(void *context, enum store_status status, const struct standing *standings,
                         size_t count)
{
    (void)status;
    struct session *session = context;
    struct choices *choices = xmalloc(sizeof *choices);
    *choices = (struct choices){.session = session};
    for (const struct standing *standing = standings; count > 0; count--, standing++) {
        char *text = boards_describe_standing(session_shared_sources(session->shared), standing,
                                              session->account == 0);
        *APPEND(choices->lines, choices->line_count) = (struct standing_line){
            keep_text(choices, xstrdup(standing->board.world)), keep_text(choices, text)};
    }
    if (session->account == 0)
        on_saves(choices, STORE_OK, NULL, 0);
    else
        saves_list(session->shared->store, session->account, on_saves, choices);
}

static void read_standings(struct session *session)
{
    const struct session_shared *shared = session->shared;
    struct board *boards = NULL;
    size_t count = 0;
    for (size_t i = 0; i < shared->worlds->count; i++) {
        struct board board =
            boards_current(session_shared_sources(shared), shared->worlds->items[i]->id, 0);
        if (board.kind == BOARD_DAILY || board.kind == BOARD_CONTEST)
            *APPEND(boards, count) = board;
    }
    if (count > 0)
        standings_read(shared->store, session->account, boards, count, on_standings, session);
    else
        on_standings(session, STORE_OK, NULL, 0);
    free(boards);
}

void host_list_worlds(struct session *session)
{
    pending_defer(session, read_standings, 0);
}

static struct seed choose_seed(const struct session_shared *shared, const struct world *world,
                               const char *typed, struct start_info *start)
{
    const char *fixed = shared->config->game.seed;
    *start = (struct start_info){.board = BOARD_NORMAL, .started = time(NULL)};
    if (world->contest != NULL && typed[0] == '\0') {
        start->board = BOARD_CONTEST;
        return world->contest->seed;
    }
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

static void start_game(struct session *session);

static void on_try_spent(void *context, enum store_status status)
{
    struct session *session = context;
    if (pending_abandoned(session))
        return;
    session->pending.try_spent = true;
    if (status == STORE_OK)
        start_game(session);
    else if (status == STORE_NOT_FOUND)
        pending_refuse(session, "You have no tries left in that contest.");
    else
        pending_accept(session, status);
}

/* False if the request has been refused, or waits for a try to be spent. */
static bool enter_contest(struct session *session, const struct world *world)
{
    const struct contest *contest = world->contest;
    enum contest_phase phase = contest_phase(contest, time(NULL));
    bool seeded = session->pending.request.play.seed[0] != '\0';
    if (session->pending.try_spent || (seeded && phase == CONTEST_CLOSED))
        return true;
    if (phase == CONTEST_COMING) {
        pending_refuse(session, "That contest opens %s UTC.", clock_minute(contest->opens).text);
    } else if (phase == CONTEST_CLOSED) {
        pending_refuse(session, "That contest has closed.");
    } else if (seeded) {
        pending_refuse(session, "A contest takes no other seed until it has closed.");
    } else if (session->account == 0) {
        pending_refuse(session, "Only accounts play in a contest. Log in or register first.");
    } else {
        struct board board = boards_current(session_shared_sources(session->shared), world->id, 0);
        attempts_spend_try(session->shared->store, session->account, &board, contest->tries,
                           on_try_spent, session);
    }
    return false;
}

static void start_game(struct session *session)
{
    struct session_shared *shared = session->shared;
    const char *id = session->pending.request.play.world;
    const struct world *party_world = world_list_find_party(shared->worlds, id);
    const struct world *world =
        party_world != NULL ? party_world : world_list_find(shared->worlds, id);
    bool lost_save = session->pending.save_was_damaged;
    const char *lost = lost_save ? "Your save was damaged and has been set aside. " : "";
    if (world == NULL) {
        pending_refuse(session, "%sThat world has closed.", lost);
        return;
    }
    if (session->pending.request.play.only_resumes) {
        pending_refuse(session, "%sThat game is over.", lost);
        return;
    }
    if (shared->draining && !session->pending.try_spent) {
        admission_note_refusal(shared->admission, session_admission_client(session),
                               REFUSAL_DRAINING);
        pending_refuse(session, "%sThe server is starting no new games just now.", lost);
        return;
    }
    if (party_world != NULL) {
        host_gather(session, world);
        return;
    }
    if (world->contest != NULL && !enter_contest(session, world))
        return;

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

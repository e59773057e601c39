/* The list of worlds, and the choice between resuming a game and starting one. */
#include "daemon/host.h"

#include "base/clock.h"
#include "daemon/admission.h"
#include "daemon/ending.h"
#include "daemon/live_game.h"
#include "daemon/resume.h"
#include "daemon/saver.h"
#include "daemon/session.h"
#include "world/world.h"

#include <string.h>
#include <time.h>

static const char seed_needs_no_save[] =
    "You have a game in that world. Finish or abandon it before choosing a seed.";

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

static bool takes_seed(const struct server *server, const struct world *world)
{
    return world->generated && server->setup.config.game.seed == NULL;
}

static void add_world(struct choices *choices, const struct server *server,
                      const struct world *world)
{
    struct world_choice *choice = APPEND(choices->items, choices->count);
    *choice = (struct world_choice){
        .id = world->id,
        .name = world->name,
        .description = world->description != NULL ? world->description : "",
        .takes_seed = takes_seed(server, world),
        .daily = world->daily,
    };
    if (world->daily && choice->takes_seed) {
        struct seed seed = store_daily_seed(server->store, world->id, clock_today() - 1);
        char text[SEED_TEXT_SIZE];
        seed_to_text(&seed, text);
        choice->yesterday_seed = keep_text(choices, xstrdup(text));
    }
}

static void add_save(struct choices *choices, const struct session *session,
                     const struct save_entry *save)
{
    if (ending_is_unstored(session->server, session->account, save->world))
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
    const struct server *server = session->server;
    if (!request_end(session))
        return;

    struct choices choices = {0};
    for (size_t i = 0; i < server->setup.world_count; i++)
        add_world(&choices, server, server->setup.worlds[i]);
    for (size_t i = 0; i < save_count; i++)
        add_save(&choices, session, &saves[i]);
    for (size_t i = 0; i < choices.count; i++) {
        const struct live_game *live =
            live_game_find(server, session->account, choices.items[i].id);
        if (live != NULL)
            choices.items[i].saved = keep_text(&choices, saver_summarise(live->game));
    }
    player_show_worlds(&session->player, choices.items, choices.count);

    for (size_t i = 0; i < choices.text_count; i++)
        free(choices.texts[i]);
    free(choices.texts);
    free(choices.items);
}

static void show_worlds_to_guest(struct session *session)
{
    show_worlds(session, STORE_OK, NULL, 0);
}

void host_list_worlds(void *context)
{
    struct session *session = context;
    if (session->account == 0) {
        request_defer(session, show_worlds_to_guest, 0);
        return;
    }
    request_begin(session);
    saves_list(session->server->store, session->account, show_worlds, session);
}

static struct seed choose_seed(const struct server *server, const struct world *world,
                               const char *typed, struct origin *origin)
{
    const char *fixed = server->setup.config.game.seed;
    *origin = (struct origin){.board = BOARD_NORMAL, .started = time(NULL)};
    if (fixed != NULL || typed != NULL) {
        origin->board = fixed != NULL ? BOARD_FIXED_SEED : BOARD_UNSCORED;
        return seed_from_text(fixed != NULL ? fixed : typed);
    }
    if (!world->daily)
        return seed_generate();
    origin->board = BOARD_DAILY;
    origin->day = clock_today();
    return store_daily_seed(server->store, world->id, origin->day);
}

void host_begin_saving(struct live_game *live, int64_t account)
{
    if (account == 0)
        return;
    if (live->origin.board == BOARD_DAILY) {
        struct board board = origin_board(&live->origin, live->game->world->id);
        scores_begin_attempt(live->server->store, account, &board);
    }
    live_game_set_account(live, account);
    saver_request_snapshot(live);
}

static void start_game(struct session *session)
{
    struct server *server = session->server;
    const struct world *world = setup_find_world(&server->setup, session->request.text);
    bool lost_save = session->request.save_was_damaged;
    const char *lost = lost_save ? "Your save was damaged and has been set aside. " : "";
    if (world == NULL) {
        request_refuse(session, "%sThat world has closed.", lost);
        return;
    }
    if (server->draining) {
        admission_note_refusal(server->admission, session_applicant(session), REFUSAL_DRAINING);
        request_refuse(session, "%sThe server is starting no new games just now.", lost);
        return;
    }

    struct origin origin;
    struct seed seed = choose_seed(server, world, session->request.secret, &origin);
    struct live_game *live = live_game_new(server, game_new(world, server->levels, &seed), origin);
    host_begin_saving(live, session->account);
    request_end(session);
    live_game_attach(live, session, false);
    if (lost_save)
        player_notify(&session->player,
                      "Your save was damaged and has been set aside. This is a new game.");
}

static void start_unless_saved(void *context, enum store_status status, const struct save *save)
{
    (void)save;
    struct session *session = context;
    if (request_abandoned(session))
        return;
    if (status == STORE_NOT_FOUND)
        start_game(session);
    else if (status == STORE_OK)
        request_refuse(session, "%s", seed_needs_no_save);
    else
        request_end_with(session, status);
}

static void play_as_account(struct session *session)
{
    struct server *server = session->server;
    const char *world = session->request.text;
    bool seeded = session->request.secret != NULL;
    session_claim_account(session);
    struct live_game *live = live_game_find(server, session->account, world);
    if (live != NULL && seeded) {
        request_refuse(session, "%s", seed_needs_no_save);
    } else if (live != NULL) {
        request_end(session);
        live_game_attach(live, session, true);
    } else if (ending_is_unstored(server, session->account, world)) {
        start_game(session);
    } else if (seeded) {
        saves_load(server->store, session->account, world, start_unless_saved, session);
    } else {
        resume_game(session, start_game);
    }
}

void host_play(void *context, const char *world, const char *seed)
{
    struct session *session = context;
    session_leave_game(session);
    if (session->account == 0 && !session->server->setup.config.accounts.guests) {
        request_refuse(session, "Guests cannot play here. Log in or register first.");
        return;
    }
    struct request *request =
        request_defer(session, session->account != 0 ? play_as_account : start_game, 0);
    request->to_play = true;
    request->text = xstrdup(world);
    request->secret = seed != NULL ? xstrdup(seed) : NULL;
}

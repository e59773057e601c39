/* The pretend host: notes each call as a line of text, and keeps a request until rig_answer. */
#include "ui/rig.h"

#include "rules/rules.h"
#include "ui/play/screen_game.h"
#include "ui/play/screen_watch.h"

#include <stdio.h>

PRINTF_LIKE(2, 3)
static struct rig *note(void *context, const char *format, ...)
{
    struct rig *rig = context;
    va_list arguments;

    REQUIRE(!rig->request_open, "a call was made while a request was open");
    va_start(arguments, format);
    buffer_vprintf(&rig->calls, format, arguments);
    va_end(arguments);
    buffer_add_byte(&rig->calls, '\n');
    return rig;
}

static struct rig *note_request(void *context, const struct request *request)
{
    switch (request->kind) {
    case REQUEST_LIST_WORLDS:
        return note(context, "list_worlds");
    case REQUEST_PLAY:
        return note(context, "play %s %s", request->play.world,
                    request->play.seed[0] ? request->play.seed : "-");
    case REQUEST_LOG_IN:
        return note(context, "log_in %s %s", request->credentials.name,
                    request->credentials.password);
    case REQUEST_REGISTER:
        return note(context, "create_account %s %s", request->credentials.name,
                    request->credentials.password);
    case REQUEST_CHANGE_PASSWORD:
        return note(context, "change_password %s %s", request->change_password.old_password,
                    request->change_password.new_password);
    case REQUEST_LINK_KEY:
        return note(context, "link_key");
    case REQUEST_REMOVE_KEY:
        return note(context, "remove_key %s", request->remove_key.fingerprint);
    case REQUEST_LIST_KEYS:
        return note(context, "list_keys");
    case REQUEST_LIST_SCORES:
        return note(context, "list_scores %s %d", request->list_scores.world,
                    request->list_scores.back);
    case REQUEST_READ_RECORD:
        return note(context, "read_record %s", request->read_record.name);
    case REQUEST_READ_DUMP:
        return note(context, "read_dump %d", (int)request->read_dump.score);
    case REQUEST_LIST_LIVE_GAMES:
        return note(context, "list_live_games %zu", request->list_live_games.first);
    case REQUEST_WATCH:
        return note(context, "watch %d", (int)request->watch.game);
    case REQUEST_TALK:
        return note(context, "talk %s", request->send_line.text);
    case REQUEST_SEND_LINE:
        return note(context, "send_line %s", request->send_line.text);
    default:
        return note(context, "request %d", (int)request->kind);
    }
}

static void take_request(void *context, const struct request *request)
{
    struct rig *rig = note_request(context, request);

    rig->request = *request;
    rig->request_open = true;
}

static void make_game(struct rig *rig)
{
    struct seed seed = seed_from_text("rig");

    REQUIRE(rig->hero == NULL, "the last game was never left");
    rig->hero = rules_start(rig->world, rig->cache, &seed, RULES_VERSION)->heroes[0];
}

/* Does what the request asks, and fills in the answer. Its arrays are static. */
static void carry_out(struct rig *rig, const struct request *request, struct answer *answer)
{
    static const struct world_choice worlds[] = {
        {"first", "The First", "A plain place.", .saved = "Hall, turn 9"},
        {"second", "The Second", "", .takes_seed = true},
        {"third", "The Third", "Another each day.", .yesterday_seed = "00ff00ff", .daily = true},
    };
    static const struct key_entry keys[] = {{"SHA256:other", "2020-01-02"},
                                            {RIG_KEY, "2021-03-04"}};
    static const struct score_entry scores[] = {
        {70, "Ada", "Won the prize", "2026-01-02", 9000, 8000, .rank = 1, .depth = 15, .won = true},
        {71, "Bo", "Killed by a rat", "2026-01-03", 120, 345, .rank = 2, .depth = 2},
    };
    static struct live_game_entry games[RIG_LIVE_GAMES_MAX];
    static char names[RIG_LIVE_GAMES_MAX][ACCOUNT_NAME_MAX];

    switch (request->kind) {
    case REQUEST_LIST_WORLDS:
        answer->worlds.items = worlds;
        answer->worlds.count = rig->world_count;
        break;
    case REQUEST_LOG_IN:
        if (strcmp(request->credentials.password, RIG_PASSWORD) != 0)
            answer->refusal = "Wrong name or password.";
        break;
    case REQUEST_REGISTER:
    case REQUEST_LINK_KEY:
        rig->has_own_key = rig->player.fingerprint != NULL;
        break;
    case REQUEST_REMOVE_KEY:
        rig->has_own_key &= strcmp(request->remove_key.fingerprint, RIG_KEY) != 0;
        break;
    case REQUEST_LIST_KEYS:
        answer->keys.items = keys;
        answer->keys.count = rig->has_own_key ? 2 : 1;
        break;
    case REQUEST_LIST_SCORES:
        answer->scores.title = request->list_scores.world;
        answer->scores.most_back = strcmp(answer->scores.title, "third") == 0 ? INT16_MAX : 0;
        answer->scores.items = scores;
        answer->scores.count = strcmp(answer->scores.title, "second") == 0 ? 0 : COUNT_OF(scores);
        break;
    case REQUEST_READ_RECORD:
        answer->scores.title = request->read_record.name;
        answer->scores.summary = "First: best 9000\n";
        answer->scores.items = scores;
        answer->scores.count = COUNT_OF(scores);
        break;
    case REQUEST_READ_DUMP:
        answer->dump = "Bo, rank 1\n  Weapon   a stick\n";
        break;
    case REQUEST_LIST_LIVE_GAMES:
        answer->live_games.items = games;
        answer->live_games.first = request->list_live_games.first;
        answer->live_games.total = rig->live_game_count;
        answer->live_games.count = 0;
        for (size_t i = request->list_live_games.first;
             i < rig->live_game_count && answer->live_games.count < request->list_live_games.count;
             i++) {
            snprintf(names[i], sizeof names[i], "player%02d", (int)i);
            games[answer->live_games.count++] =
                (struct live_game_entry){i, names[i], "keep", "Cellar", 100 * (int)i, 0, 0};
        }
        break;
    default:
        break;
    }
}

static void send_event(struct rig *rig, const struct request *request)
{
    if (request->kind == REQUEST_PLAY) {
        make_game(rig);
        screen_game_open(&rig->player, rig->hero, false);
    } else if (request->kind == REQUEST_WATCH) {
        make_game(rig);
        screen_watch_open(&rig->player, rig->hero, "Ada");
    } else if (request->kind == REQUEST_LOG_IN || request->kind == REQUEST_REGISTER) {
        player_logged_in(&rig->player, request->credentials.name, rig->account_options,
                         rig->has_own_key);
    }
}

void rig_answer(struct rig *rig)
{
    while (rig->request_open) {
        struct request request = rig->request;
        struct answer answer = {
            .kind = request.kind, .asker = request.asker, .refusal = rig->refusal};
        rig->request_open = false;
        rig->refusal = NULL;
        if (answer.refusal == NULL)
            carry_out(rig, &request, &answer);
        player_answer(&rig->player, &answer);
        if (answer.refusal == NULL)
            send_event(rig, &request);
    }
}

static void apply(void *context, const struct command *command)
{
    struct rig *rig = context;

    REQUIRE(rig->player.watched == NULL, "a watcher gave a command");
    REQUIRE(rig->hero->game->outcome == OUTCOME_PLAYING, "a command came after the end");
    rig->commands++;
    rules_apply(rig->hero, *command);
    if (rig->hero->game->outcome != OUTCOME_PLAYING)
        screen_end_open(&rig->player,
                        &(struct game_ending){
                            .rank = 3, .seed = "0123456789abcdef0123456789abcdef", "A note."});
}

static void leave(void *context)
{
    struct rig *rig = note(context, "leave");

    REQUIRE(rig->hero != NULL, "there is no game to leave");
    if (rig->hero != NULL)
        game_free(rig->hero->game);
    rig->hero = NULL;
}

static void options_changed(void *context)
{
    note(context, "options_changed");
}

static void redraw(void *context)
{
    note(context, "redraw");
}

static void quit(void *context)
{
    note(context, "quit");
}

static int64_t now(void *context)
{
    const struct rig *rig = context;
    return rig->now;
}

const struct host rig_host = {
    .request = take_request,
    .apply = apply,
    .leave = leave,
    .options_changed = options_changed,
    .redraw = redraw,
    .now = now,
    .quit = quit,
};

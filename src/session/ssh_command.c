#include "session/ssh_command.h"

#include "base/clock.h"
#include "base/long_list.h"
#include "base/text.h"
#include "base/textfile.h"
#include "news/news_report.h"
#include "session/boards.h"
#include "session/pending.h"
#include "session/session_close.h"
#include "session/session_game.h"
#include "world/world.h"

#include <event2/event.h>
#include <jansson.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

/* One command being answered. Its verb's function fills `text` or `json`, as `wants_json` says. */
struct ssh_command {

    struct session *session;
    bool wants_json;
    const char *line_end;
    char *argument; /* or NULL */
    struct board board;
    struct long_list games; /* of struct live_game_entry, for "who" */
    struct buffer text;
    json_t *json;
    struct buffer output; /* escaped, and ready to send */
};

static void run_scores(struct ssh_command *command);
static void run_who(struct ssh_command *command);
static void run_dump(struct ssh_command *command);
static void run_events(struct ssh_command *command);
static void run_help(struct ssh_command *command);

static const struct ssh_verb {
    const char *name;
    const char *usage;
    const char *summary;
    int least_arguments, most_arguments;
    void (*run)(struct ssh_command *command);
} verbs[] = {
    {"scores", "scores [WORLD]", "the best games of a world", 0, 1, run_scores},
    {"who", "who", "the games being played now", 0, 0, run_who},
    {"dump", "dump NAME", "the last game that a player finished", 1, 1, run_dump},
    {"events", "events", "recent wins, deaths and milestones", 0, 0, run_events},
    {"help", "help", "this list", 0, 0, run_help},
};

/* Stored text has come from world files and players, so it is made safe a line at a time. */
static void add_lines(struct buffer *out, char *text, const char *line_end)
{
    for (char *line; (line = textfile_next_line(&text)) != NULL;) {
        text_add_escaped(out, line);
        buffer_add_text(out, line_end);
    }
}

/* Takes over the reference to `json`. */
static void add_json(struct buffer *out, json_t *json)
{
    char *text = json_dumps(json, JSON_ENSURE_ASCII);
    text_add_escaped(out, text != NULL ? text : "null");
    free(text);
    json_decref(json);
}

/* Moves `text` to `output`. */
static void flush_text(struct ssh_command *command)
{
    if (command->text.length > 0)
        add_lines(&command->output, command->text.data, command->line_end);
    buffer_free(&command->text);
}

/* Sends the answer, closes the session and frees the command. */
static void finish(struct ssh_command *command, int status)
{
    if (command->json != NULL)
        add_json(&command->output, command->json);
    if (command->wants_json && command->text.length == 0)
        buffer_add_text(&command->output, command->line_end);
    flush_text(command);
    struct session *session = command->session;
    if (pending_end(session)) {
        connection_write(session->connection, buffer_text(&command->output),
                         command->output.length);
        session_close_with_status(session, "command done", NULL, status);
    }
    buffer_free(&command->output);
    long_list_free(&command->games);
    free(command->argument);
    free(command);
}

static void fail(struct ssh_command *command, const char *problem)
{
    if (command->wants_json)
        command->json = json_pack("{ss}", "error", problem);
    else
        buffer_printf(&command->text, "gloamd: %s", problem);
    finish(command, EXIT_FAILURE);
}

static void add_usage(struct buffer *out)
{
    buffer_add_text(out, "usage: ssh HOST COMMAND [--json]\n");
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        buffer_printf(out, "  %-16s%s\n", verbs[i].usage, verbs[i].summary);
    buffer_add_text(out, "To play, give no command.\n");
}

static void run_help(struct ssh_command *command)
{
    if (!command->wants_json) {
        add_usage(&command->text);
        finish(command, EXIT_SUCCESS);
        return;
    }
    json_t *list = json_array();
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        json_array_append_new(list, json_pack("{ss ss ss}", "name", verbs[i].name, "usage",
                                              verbs[i].usage, "summary", verbs[i].summary));
    command->json = json_pack("{so}", "commands", list);
    finish(command, EXIT_SUCCESS);
}

static json_t *score_to_json(const struct score *score)
{
    return json_pack("{ss ss sI sb ss ss si sI sI sI}", "name", score->name, "world",
                     score->board.world, "points", (json_int_t)score->points, "won", score->won,
                     "cause", score->cause, "level", score->level, "depth", score->depth, "turns",
                     (json_int_t)score->turns, "started", (json_int_t)score->started, "ended",
                     (json_int_t)score->ended);
}

static json_t *board_to_json(const struct board *board, const struct score *scores, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        json_t *entry = score_to_json(&scores[i]);
        json_object_set_new(entry, "rank", json_integer(scores[i].rank));
        json_array_append_new(list, entry);
    }
    struct time_text day = clock_date((int64_t)board->edition * SECONDS_PER_DAY);
    return json_pack("{ss ss? sb so}", "world", board->world, "day",
                     board->kind == BOARD_DAILY ? day.text : NULL, "fixed_seed",
                     board->kind == BOARD_FIXED_SEED, "scores", list);
}

static void print_board(struct ssh_command *command, const struct score *scores, size_t count)
{
    char *title = boards_title(command->session->shared, &command->board);
    buffer_printf(&command->text, "%s\n%4s  %-16s %7s %5s %6s  %-10s  %s\n", title, "RANK", "NAME",
                  "POINTS", "DEPTH", "TURNS", "DATE", "END");
    free(title);
    for (const struct score *score = scores; score < scores + count; score++)
        buffer_printf(&command->text, "%4d  %-16s %7lld %5d %6lld  %-10s  %s\n", score->rank,
                      score->name, (long long)score->points, score->depth, (long long)score->turns,
                      clock_date(score->ended).text, score->cause);
}

static void on_scores(void *context, enum store_status status, const struct score *scores,
                      size_t count)
{
    struct ssh_command *command = context;
    if (status != STORE_OK) {
        fail(command, store_status_text(status));
        return;
    }
    /* A world that has been removed still has its scores. */
    if (count == 0 &&
        world_list_find(command->session->shared->worlds, command->argument) == NULL) {
        fail(command, "there is no such world");
        return;
    }
    if (command->wants_json)
        command->json = board_to_json(&command->board, scores, count);
    else
        print_board(command, scores, count);
    finish(command, EXIT_SUCCESS);
}

static void run_scores(struct ssh_command *command)
{
    struct session_shared *shared = command->session->shared;
    if (command->argument == NULL)
        command->argument = xstrdup(shared->worlds->items[0]->id);
    command->board = boards_current(shared, command->argument, 0);
    scores_list(shared->store, &command->board, BOARD_LENGTH, on_scores, command);
}

static void print_game(void *context, const void *row, size_t index)
{
    struct ssh_command *command = context;
    const struct live_game_entry *game = row;
    if (!command->wants_json) {
        buffer_printf(&command->text, "%-16s %-12s %4ds %8d  %s\n", game->name, game->world,
                      game->idle_seconds, game->watchers, game->level);
        return;
    }
    buffer_add_text(&command->output, index > 0 ? ", " : "");
    add_json(&command->output, json_pack("{ss ss ss si si}", "name", game->name, "world",
                                         game->world, "level", game->level, "idle_seconds",
                                         game->idle_seconds, "watchers", game->watchers));
}

static void print_some_games(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct ssh_command *command = context;
    if (long_list_print_some(&command->games, print_game, command)) {
        flush_text(command);
        /* With no time at all, libevent would run the next part in this same pass. */
        event_base_once(command->session->shared->loop, -1, EV_TIMEOUT, print_some_games, command,
                        &(struct timeval){.tv_usec = 1});
        return;
    }
    buffer_add_text(&command->output, command->wants_json ? "]}" : "");
    finish(command, EXIT_SUCCESS);
}

static void run_who(struct ssh_command *command)
{
    const struct live_game *live;
    TAILQ_FOREACH (live, &command->session->shared->live->games, in_games) {
        if (!session_game_is_watchable(live))
            continue;
        struct live_game_entry *game = long_list_add(&command->games, sizeof *game);
        *game = session_game_describe(live);
        game->name = long_list_copy_text(&command->games, game->name);
        game->world = long_list_copy_text(&command->games, live->game->world->id);
        game->level = long_list_copy_text(&command->games, game->level);
    }
    if (command->wants_json)
        buffer_add_text(&command->output, "{\"games\": [");
    else
        buffer_printf(&command->text, "%-16s %-12s %5s %8s  %s\n", "NAME", "WORLD", "IDLE",
                      "WATCHERS", "LEVEL");
    print_some_games(-1, 0, command);
}

static void on_dump(void *context, enum store_status status, const struct score *score,
                    const char *dump)
{
    struct ssh_command *command = context;
    if (status != STORE_OK) {
        fail(command, status == STORE_NOT_FOUND ? "nobody of that name has finished a game"
                                                : store_status_text(status));
        return;
    }
    if (command->wants_json) {
        command->json = score_to_json(score);
        json_object_set_new(command->json, "dump", json_string(dump));
    } else {
        buffer_add_text(&command->text, dump);
    }
    finish(command, EXIT_SUCCESS);
}

static void run_dump(struct ssh_command *command)
{
    scores_read_latest_dump(command->session->shared->store, command->argument, on_dump, command);
}

static void run_events(struct ssh_command *command)
{
    const struct news *news = &command->session->shared->publisher.news;
    if (command->wants_json)
        command->json = news_report_json(news);
    else
        news_report_text(news, &command->text);
    finish(command, EXIT_SUCCESS);
}

/* Reads --json and the argument into `command`, and returns the verb. NULL for a wrong line. */
static const struct ssh_verb *parse(struct ssh_command *command, char *line)
{
    const char *name = NULL;
    int argument_count = 0;
    for (const char *word; (word = text_next_word(&line)) != NULL;) {
        if (strcmp(word, "--json") == 0)
            command->wants_json = true;
        else if (name == NULL)
            name = word;
        else if (argument_count++ == 0)
            command->argument = xstrdup(word);
    }
    for (size_t i = 0; name != NULL && i < COUNT_OF(verbs); i++) {
        const struct ssh_verb *verb = &verbs[i];
        if (strcmp(name, verb->name) == 0 && argument_count >= verb->least_arguments &&
            argument_count <= verb->most_arguments)
            return verb;
    }
    return NULL;
}

void ssh_command_run(struct session *session, const char *command_line, bool has_terminal)
{
    struct ssh_command *command = xmalloc(sizeof *command);
    *command = (struct ssh_command){.session = session, .line_end = has_terminal ? "\r\n" : "\n"};
    char *line = xstrdup(command_line);
    const struct ssh_verb *verb = parse(command, line);
    free(line);

    session_log(session, "command %s", verb != NULL ? verb->name : "unknown");
    pending_begin(session);
    if (verb != NULL) {
        verb->run(command);
        return;
    }
    add_usage(&command->text);
    finish(command, EXIT_USAGE);
}

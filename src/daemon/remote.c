#include "daemon/remote.h"

#include "base/clock.h"
#include "base/text.h"
#include "base/textfile.h"
#include "base/worker.h"
#include "daemon/boards.h"
#include "daemon/live_game.h"
#include "daemon/session.h"
#include "world/world.h"

#include <jansson.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

/* One command being answered. A handler fills `text` or `json`, as `wants_json` says. */
struct remote {
    struct job job;
    struct session *session;
    bool wants_json;
    bool has_terminal;
    char *argument; /* or NULL */
    struct board board;
    struct buffer games; /* encoded, for a worker */
    struct buffer text;
    json_t *json;
    struct buffer output;
};

static void run_scores(struct remote *remote);
static void run_who(struct remote *remote);
static void run_dump(struct remote *remote);
static void run_help(struct remote *remote);

static const struct remote_command {
    const char *name;
    const char *usage;
    const char *summary;
    int least_arguments, most_arguments;
    void (*run)(struct remote *remote);
} commands[] = {
    {"scores", "scores [WORLD]", "the best games of a world", 0, 1, run_scores},
    {"who", "who", "the games being played now", 0, 0, run_who},
    {"dump", "dump NAME", "the last game that a player finished", 1, 1, run_dump},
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

static void render(struct remote *remote)
{
    if (remote->json != NULL) {
        char *json = json_dumps(remote->json, JSON_ENSURE_ASCII);
        buffer_add_text(&remote->text, json != NULL ? json : "null");
        free(json);
        json_decref(remote->json);
    }
    if (remote->text.length > 0)
        add_lines(&remote->output, remote->text.data, remote->has_terminal ? "\r\n" : "\n");
    buffer_free(&remote->text);
}

static void send_output(struct remote *remote, int status)
{
    struct session *session = remote->session;
    if (request_end(session)) {
        connection_write(session->connection, buffer_text(&remote->output), remote->output.length);
        session_exit(session, "command done", NULL, status);
    }
    buffer_free(&remote->output);
    buffer_free(&remote->games);
    free(remote->argument);
    free(remote);
}

static void finish(struct remote *remote, int status)
{
    render(remote);
    send_output(remote, status);
}

static void fail(struct remote *remote, const char *problem)
{
    if (remote->wants_json)
        remote->json = json_pack("{ss}", "error", problem);
    else
        buffer_printf(&remote->text, "gloamd: %s", problem);
    finish(remote, EXIT_FAILURE);
}

static void add_usage(struct buffer *out)
{
    buffer_add_text(out, "usage: ssh HOST COMMAND [--json]\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        buffer_printf(out, "  %-16s%s\n", commands[i].usage, commands[i].summary);
    buffer_add_text(out, "To play, give no command.\n");
}

static void run_help(struct remote *remote)
{
    if (!remote->wants_json) {
        add_usage(&remote->text);
        finish(remote, EXIT_SUCCESS);
        return;
    }
    json_t *list = json_array();
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        json_array_append_new(list, json_pack("{ss ss ss}", "name", commands[i].name, "usage",
                                              commands[i].usage, "summary", commands[i].summary));
    remote->json = json_pack("{so}", "commands", list);
    finish(remote, EXIT_SUCCESS);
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
    struct date_text day = clock_date((int64_t)board->day * SECONDS_PER_DAY);
    return json_pack("{ss ss? sb so}", "world", board->world, "day",
                     board->kind == BOARD_DAILY ? day.text : NULL, "fixed_seed",
                     board->kind == BOARD_FIXED_SEED, "scores", list);
}

static void print_board(struct remote *remote, const struct score *scores, size_t count)
{
    char *title = boards_title(remote->session->server, &remote->board);
    buffer_printf(&remote->text, "%s\n%4s  %-16s %7s %5s %6s  %-10s  %s\n", title, "RANK", "NAME",
                  "POINTS", "DEPTH", "TURNS", "DATE", "END");
    free(title);
    for (const struct score *score = scores; score < scores + count; score++)
        buffer_printf(&remote->text, "%4d  %-16s %7lld %5d %6lld  %-10s  %s\n", score->rank,
                      score->name, (long long)score->points, score->depth, (long long)score->turns,
                      clock_date(score->ended).text, score->cause);
}

static void on_scores(void *context, enum store_status status, const struct score *scores,
                      size_t count)
{
    struct remote *remote = context;
    if (status != STORE_OK) {
        fail(remote, store_status_text(status));
        return;
    }
    /* A world that has been removed still has its scores. */
    if (count == 0 && setup_find_world(&remote->session->server->setup, remote->argument) == NULL) {
        fail(remote, "there is no such world");
        return;
    }
    if (remote->wants_json)
        remote->json = board_to_json(&remote->board, scores, count);
    else
        print_board(remote, scores, count);
    finish(remote, EXIT_SUCCESS);
}

static void run_scores(struct remote *remote)
{
    struct server *server = remote->session->server;
    if (remote->argument == NULL)
        remote->argument = xstrdup(server->setup.worlds[0]->id);
    remote->board = boards_current(server, remote->argument, 0);
    scores_list(server->store, &remote->board, BOARD_LENGTH, on_scores, remote);
}

static void print_games(struct job *job)
{
    struct remote *remote = (struct remote *)job;
    json_t *list = remote->wants_json ? json_array() : NULL;
    if (list == NULL)
        buffer_printf(&remote->text, "%-16s %-12s %5s %8s  %s\n", "NAME", "WORLD", "IDLE",
                      "WATCHERS", "LEVEL");
    for (struct decoder in = decoder_over(remote->games.data, remote->games.length); in.left > 0;) {
        const char *name = decode_text(&in);
        const char *world = decode_text(&in);
        const char *level = decode_text(&in);
        int idle = (int)decode_signed(&in);
        int watchers = (int)decode_signed(&in);
        if (list == NULL)
            buffer_printf(&remote->text, "%-16s %-12s %4ds %8d  %s\n", name, world, idle, watchers,
                          level);
        else
            json_array_append_new(list, json_pack("{ss ss ss si si}", "name", name, "world", world,
                                                  "level", level, "idle_seconds", idle, "watchers",
                                                  watchers));
    }
    if (list != NULL)
        remote->json = json_pack("{so}", "games", list);
    render(remote);
}

static void on_games_printed(struct job *job)
{
    send_output((struct remote *)job, EXIT_SUCCESS);
}

/* Printing thousands of games would stall the loop, which therefore only copies them. */
static void run_who(struct remote *remote)
{
    struct server *server = remote->session->server;
    const struct live_game *live;
    TAILQ_FOREACH (live, &server->games, in_server) {
        if (!live_game_is_open(live))
            continue;
        struct live_game_entry game = live_game_describe(live);
        encode_text(&remote->games, game.name);
        encode_text(&remote->games, live->game->world->id);
        encode_text(&remote->games, game.level);
        encode_signed(&remote->games, game.idle_seconds);
        encode_signed(&remote->games, game.watchers);
    }
    remote->job = (struct job){.run = print_games, .done = on_games_printed};
    worker_submit(server->loader, &remote->job);
}

static void on_dump(void *context, enum store_status status, const struct score *score,
                    const char *dump)
{
    struct remote *remote = context;
    if (status != STORE_OK) {
        fail(remote, status == STORE_NOT_FOUND ? "nobody of that name has finished a game"
                                               : store_status_text(status));
        return;
    }
    if (remote->wants_json) {
        remote->json = score_to_json(score);
        json_object_set_new(remote->json, "dump", json_string(dump));
    } else {
        buffer_add_text(&remote->text, dump);
    }
    finish(remote, EXIT_SUCCESS);
}

static void run_dump(struct remote *remote)
{
    scores_read_latest_dump(remote->session->server->store, remote->argument, on_dump, remote);
}

/* NULL if the line is no command. */
static const struct remote_command *parse(struct remote *remote, char *line)
{
    const char *name = NULL;
    int argument_count = 0;
    for (const char *word; (word = text_next_word(&line)) != NULL;) {
        if (strcmp(word, "--json") == 0)
            remote->wants_json = true;
        else if (name == NULL)
            name = word;
        else if (argument_count++ == 0)
            remote->argument = xstrdup(word);
    }
    for (size_t i = 0; name != NULL && i < COUNT_OF(commands); i++) {
        const struct remote_command *command = &commands[i];
        if (strcmp(name, command->name) == 0 && argument_count >= command->least_arguments &&
            argument_count <= command->most_arguments)
            return command;
    }
    return NULL;
}

void remote_run(struct session *session, const char *command_line, bool has_terminal)
{
    struct remote *remote = xmalloc(sizeof *remote);
    *remote = (struct remote){.session = session, .has_terminal = has_terminal};
    char *line = xstrdup(command_line);
    const struct remote_command *command = parse(remote, line);
    free(line);

    session_log(session, "command %s", command != NULL ? command->name : "unknown");
    request_begin(session);
    if (command != NULL) {
        command->run(remote);
        return;
    }
    add_usage(&remote->text);
    finish(remote, EXIT_USAGE);
}

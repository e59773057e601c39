#include "session/ssh_command.h"

#include "base/text.h"
#include "base/textfile.h"
#include "limits/ban_list.h"
#include "news/news_report.h"
#include "report/report.h"
#include "report/report_text.h"
#include "session/pending.h"
#include "session/session_close.h"
#include "session/session_game.h"
#include "session/who.h"
#include "store/account/accounts.h"

#include <jansson.h>
#include <string.h>
#include <time.h>

enum { EXIT_USAGE = 2, MOST_ARGUMENTS = 2 };

/* One command being answered. Its verb's function fills `text` or `json`, as `wants_json` says. */
struct ssh_command {
    struct session *session;
    const struct ssh_verb *verb;
    bool wants_json;
    const char *line_end;
    char *line;                            /* as it came, cut into words */
    const char *arguments[MOST_ARGUMENTS]; /* of those words; NULL where there are fewer */
    report_printer *print;                 /* turns the verb's report into text */
    struct buffer text;
    json_t *json;
    struct buffer output; /* escaped, and ready to send */
};

static void run_scores(struct ssh_command *command);
static void run_who(struct ssh_command *command);
static void run_worlds(struct ssh_command *command);
static void run_player(struct ssh_command *command);
static void run_game(struct ssh_command *command);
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
    {"worlds", "worlds", "the worlds and contests", 0, 0, run_worlds},
    {"scores", "scores [WORLD [DAY]]", "the best games of a world", 0, 2, run_scores},
    {"player", "player NAME", "a player's bests, streaks and latest games", 1, 1, run_player},
    {"game", "game ID", "a finished game, with its dump", 1, 1, run_game},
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
    free(command->line);
    free(command);
}

static void add_usage(struct buffer *out)
{
    buffer_add_text(out, "usage: ssh HOST COMMAND [--json]\n");
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        buffer_printf(out, "  %-22s%s\n", verbs[i].usage, verbs[i].summary);
    buffer_add_text(out, "To play, give no command. To join a party: ssh -t HOST join CODE\n");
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

static void on_report(void *context, enum store_status status, const json_t *answer)
{
    struct ssh_command *command = context;
    if (command->wants_json)
        command->json = json_incref((json_t *)answer);
    else if (status == STORE_OK)
        command->print(answer, &command->text);
    else
        buffer_printf(&command->text, "gloamd: %s",
                      json_string_value(json_object_get(answer, "error")));
    finish(command, status == STORE_OK ? EXIT_SUCCESS : EXIT_FAILURE);
}

static struct report_sources sources_of(const struct ssh_command *command)
{
    return session_shared_sources(command->session->shared);
}

static void run_worlds(struct ssh_command *command)
{
    command->print = report_text_worlds;
    report_worlds(sources_of(command), on_report, command);
}

static void run_scores(struct ssh_command *command)
{
    command->print = report_text_scores;
    report_scores(sources_of(command), command->arguments[0], command->arguments[1], on_report,
                  command);
}

static void run_player(struct ssh_command *command)
{
    command->print = report_text_player;
    report_player(sources_of(command), command->arguments[0], on_report, command);
}

static void run_game(struct ssh_command *command)
{
    command->print = report_text_game;
    report_game(sources_of(command), command->arguments[0], on_report, command);
}

static void run_dump(struct ssh_command *command)
{
    command->print = report_text_game;
    report_last_game(sources_of(command), command->arguments[0], on_report, command);
}

static void on_who(void *context, const char *text)
{
    struct ssh_command *command = context;
    buffer_add_text(&command->text, text);
    finish(command, EXIT_SUCCESS);
}

static void run_who(struct ssh_command *command)
{
    who_report(command->session->shared, command->wants_json, on_who, command);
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

/* Reads --json and the arguments into `command`, and returns the verb. NULL for a wrong line. */
static const struct ssh_verb *parse(struct ssh_command *command, char *line)
{
    const char *name = NULL;
    int argument_count = 0;
    for (const char *word; (word = text_next_word(&line)) != NULL;) {
        if (strcmp(word, "--json") == 0)
            command->wants_json = true;
        else if (name == NULL)
            name = word;
        else if (argument_count++ < MOST_ARGUMENTS)
            command->arguments[argument_count - 1] = word;
    }
    for (size_t i = 0; name != NULL && i < COUNT_OF(verbs); i++) {
        const struct ssh_verb *verb = &verbs[i];
        if (strcmp(name, verb->name) == 0 && argument_count >= verb->least_arguments &&
            argument_count <= verb->most_arguments)
            return verb;
    }
    return NULL;
}

static void run_if_invited(void *context, enum store_status status, const struct account *account)
{
    struct ssh_command *command = context;
    if (status == STORE_OK &&
        ban_list_match_account(command->session->shared->bans, account->name, time(NULL)) == NULL) {
        command->verb->run(command);
        return;
    }
    json_t *refusal =
        json_pack("{ss}", "error", "this server is by invitation, and needs the key of an account");
    on_report(command, STORE_NOT_FOUND, refusal);
    json_decref(refusal);
}

void ssh_command_run(struct session *session, const struct connection_request *request)
{
    struct ssh_command *command = xmalloc(sizeof *command);
    *command =
        (struct ssh_command){.session = session, .line_end = request->has_terminal ? "\r\n" : "\n"};
    command->line = xstrdup(request->command);
    const struct ssh_verb *verb = parse(command, command->line);

    session_log(session, "command %s", verb != NULL ? verb->name : "unknown");
    pending_begin(session);
    command->verb = verb;
    if (verb == NULL) {
        add_usage(&command->text);
        finish(command, EXIT_USAGE);
    } else if (session_stranger_refusal(session) != NULL) {
        accounts_log_in_by_key(session->shared->store, request->fingerprint, run_if_invited,
                               command);
    } else {
        verb->run(command);
    }
}

#include "ctl/subcommand.h"

#include "base/text.h"
#include "config/quantity.h"

#include <err.h>
#include <string.h>

static const struct column status_columns[] = {
    {"version", "version", FORMAT_PLAIN},          {"process", "pid", FORMAT_PLAIN},
    {"up for", "uptime_seconds", FORMAT_DURATION}, {"relays", "relays", FORMAT_PLAIN},
    {"listening", "listening", FORMAT_PLAIN},      {"worlds", "worlds", FORMAT_PLAIN},
    {"sessions", "sessions", FORMAT_PLAIN},        {"  telnet", "telnet_sessions", FORMAT_PLAIN},
    {"  ssh", "ssh_sessions", FORMAT_PLAIN},       {"  web", "web_sessions", FORMAT_PLAIN},
    {"  at most", "session_limit", FORMAT_PLAIN},  {"games", "games", FORMAT_PLAIN},
    {"watchers", "watchers", FORMAT_PLAIN},        {"draining", "draining", FORMAT_PLAIN},
    {"stops in", "stop_seconds", FORMAT_DURATION}, {"accounts", "accounts", FORMAT_PLAIN},
    {"last backup", "last_backup", FORMAT_TIME},   {"store healthy", "store_healthy", FORMAT_PLAIN},
    {"save queue", "save_queue", FORMAT_PLAIN},    {0},
};

static const struct column session_columns[] = {
    {"SESSION", "session", FORMAT_PLAIN},      {"NAME", "name", FORMAT_PLAIN},
    {"VIA", "transport", FORMAT_PLAIN},        {"ADDRESS", "address", FORMAT_PLAIN},
    {"IDLE", "idle_seconds", FORMAT_DURATION}, {"DOING", "doing", FORMAT_PLAIN},
    {"WORLD", "world", FORMAT_PLAIN},          {"LEVEL", "level", FORMAT_PLAIN},
    {"WATCHING", "watching", FORMAT_IF_ANY},   {0},
};

static const struct column ban_columns[] = {
    {"TARGET", "target", FORMAT_PLAIN}, {"KIND", "kind", FORMAT_PLAIN},
    {"SINCE", "since", FORMAT_TIME},    {"UNTIL", "until", FORMAT_TIME},
    {"REASON", "reason", FORMAT_PLAIN}, {0},
};

static const struct column user_columns[] = {
    {"NAME", "name", FORMAT_PLAIN},
    {"REGISTERED", "registered", FORMAT_TIME},
    {"LAST LOG-IN", "last_login", FORMAT_TIME},
    {"KEYS", "keys", FORMAT_PLAIN},
    {"SAVES", "saves", FORMAT_PLAIN},
    {0},
};

static const struct column account_columns[] = {
    {"name", "name", FORMAT_PLAIN},
    {"id", "id", FORMAT_PLAIN},
    {"registered", "registered", FORMAT_TIME},
    {"last log-in", "last_login", FORMAT_TIME},
    {"password", "password", FORMAT_PLAIN},
    {"keys", "keys", FORMAT_PLAIN},
    {"options", "options", FORMAT_PLAIN},
    {"sessions", "sessions", FORMAT_PLAIN},
    {"saves", "saves", FORMAT_PLAIN},
    {"  set aside", "set_aside_saves", FORMAT_PLAIN},
    {"finished games", "finished_games", FORMAT_PLAIN},
    {"recordings", "recordings", FORMAT_PLAIN},
    {"  bytes", "recording_bytes", FORMAT_PLAIN},
    {"ban", "ban", FORMAT_PLAIN},
    {0},
};

static const struct column key_columns[] = {
    {"FINGERPRINT", "fingerprint", FORMAT_PLAIN},
    {"LINKED", "linked", FORMAT_TIME},
    {0},
};

static const struct column save_columns[] = {
    {"ID", "id", FORMAT_PLAIN},         {"NAME", "name", FORMAT_PLAIN},
    {"WORLD", "world", FORMAT_PLAIN},   {"SAVED", "saved", FORMAT_TIME},
    {"WHERE", "summary", FORMAT_PLAIN}, {0},
};

static const struct subcommand commands[] = {
    {"status", "", "how the daemon is doing", .columns = status_columns},
    {"who", "", "list the sessions", .columns = session_columns},
    {"kick", "SESSION|NAME|NETWORK [REASON]", "save and disconnect", .takes_target = true,
     .takes_text = true},
    {"wall", "TEXT", "show a line to everybody", .takes_text = true},
    {"ban", "[--for DURATION] NAME|NETWORK [REASON]", "disconnect and keep out",
     .takes_target = true, .takes_text = true, .extra = EXTRA_PERIOD},
    {"unban", "NAME|NETWORK", "lift a ban", .takes_target = true},
    {"mute", "[--for DURATION] NAME|SESSION", "bar from talking", .takes_target = true,
     .extra = EXTRA_PERIOD},
    {"unmute", "NAME|SESSION", "lift a mute", .takes_target = true},
    {"bans", "", "list the bans and mutes in force", .columns = ban_columns},
    {"users", "", "list the accounts", .columns = user_columns},
    {"user", "NAME", "show one account whole", .takes_target = true, .columns = account_columns},
    {"adduser", "NAME [FILE]", "make an account", .takes_target = true,
     .extra = EXTRA_KEYS_OR_PASSWORD},
    {"keys", "NAME", "list an account's SSH keys", .takes_target = true, .columns = key_columns},
    {"addkey", "NAME FILE", "link the public keys in a file", .takes_target = true,
     .extra = EXTRA_KEYS},
    {"delkey", "NAME FINGERPRINT", "remove a key", .takes_target = true, .takes_text = true},
    {"passwd", "NAME", "set a password, read from input", .takes_target = true,
     .extra = EXTRA_PASSWORD},
    {"deluser", "NAME", "erase all that is held on a person", .takes_target = true},
    {"rename", "OLD NEW", "rename an account", .takes_target = true, .takes_text = true},
    {"delscore", "ID", "delete a finished game", .takes_target = true},
    {"saves", "", "list the saves that are set aside", .columns = save_columns},
    {"setaside", "NAME WORLD", "take a saved game out of play", .takes_target = true,
     .takes_text = true},
    {"restoresave", "NAME ID", "put a save back in play", .takes_target = true, .takes_text = true},
    {"reload", "", .help = "reread configuration and worlds"},
    {"upgrade", "", "let a new binary take over", .is_slow = true},
    {"drain", "", .help = "let no new game start"},
    {"undrain", "", .help = "let games start again"},
    {"stop", "--in DURATION [TEXT]", "count down, save and stop", .takes_text = true,
     .extra = EXTRA_DELAY},
    {"unstop", "", .help = "call off a planned stop"},
    {"backup", "FILE", "copy the database", .takes_target = true, .extra = EXTRA_FILE,
     .is_slow = true},
};

const struct subcommand *subcommand_find(const char *name)
{
    struct suggestion nearest = {.word = name};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
        suggestion_consider(&nearest, commands[i].name);
    }
    if (nearest.best != NULL)
        warnx("unknown command \"%s\"; did you mean %s?", name, nearest.best);
    else
        warnx("unknown command \"%s\"; --help lists them", name);
    return NULL;
}

static bool set_words(json_t *request, const char *field, char *const *words, int count)
{
    struct buffer text = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&text, "%s%s", i > 0 ? " " : "", words[i]);
    bool valid = json_object_set_new(request, field, json_string(buffer_text(&text))) == 0;
    if (!valid)
        warnx("the %s is not UTF-8", field);
    buffer_free(&text);
    return valid;
}

static bool set_period(json_t *request, struct period period)
{
    int seconds = 0;
    if (!duration_parse(period.text, &seconds)) {
        warnx("%s is \"%s\"; expected %s", period.option, period.text, DURATION_FORM);
        return false;
    }
    json_object_set_new(request, "seconds", json_integer(seconds));
    return true;
}

static bool takes_count(const struct subcommand *command, int count)
{
    if (command->extra == EXTRA_KEYS || command->extra == EXTRA_KEYS_OR_PASSWORD)
        return count == 2 || (count == 1 && command->extra == EXTRA_KEYS_OR_PASSWORD);
    if (command->takes_text)
        return count > 0 || command->extra == EXTRA_DELAY;
    return count == (command->takes_target ? 1 : 0);
}

static bool takes_period(const struct subcommand *command, struct period period)
{
    if (period.option == NULL)
        return command->extra != EXTRA_DELAY;
    return command->extra == (strcmp(period.option, "--in") == 0 ? EXTRA_DELAY : EXTRA_PERIOD);
}

json_t *subcommand_request(const struct subcommand *command, char *const *arguments, int count,
                           struct period period)
{
    int targets = command->takes_target ? 1 : 0;
    if (!takes_count(command, count) || !takes_period(command, period)) {
        warnx("usage: gloamctl %s %s", command->name, command->usage);
        return NULL;
    }
    /* The daemon has no use for the name of the file, which need not be UTF-8. */
    bool sends_target = command->takes_target && command->extra != EXTRA_FILE;
    json_t *request = json_pack("{ss}", "command", command->name);
    if ((!sends_target || set_words(request, "target", arguments, targets)) &&
        (!command->takes_text ||
         set_words(request, "text", arguments + targets, count - targets)) &&
        (period.text == NULL || set_period(request, period)))
        return request;
    json_decref(request);
    return NULL;
}

void subcommand_list(FILE *out)
{
    enum { SYNOPSIS_WIDTH = 43 };
    for (const struct subcommand *command = commands; command < commands + COUNT_OF(commands);
         command++)
        (void)fprintf(out, "  %s %-*s %s\n", command->name,
                      SYNOPSIS_WIDTH - (int)strlen(command->name), command->usage, command->help);
}

/* gloamctl: gives one command to a running gloamd, and shows the answer. */
#include "ctl/backup.h"
#include "ctl/daemon_socket.h"
#include "ctl/key_file.h"
#include "ctl/password.h"
#include "ctl/subcommand.h"

#include <err.h>
#include <getopt.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, TIMEOUT_SECONDS = 60 };

struct options {
    const char *config;
    const char *socket;
    struct period period;
    bool json;
    bool help;
    bool version;
};

static void print_usage(FILE *out)
{
    (void)fputs("usage: gloamctl [-c FILE | -s SOCKET] [--json] COMMAND [ARG...]\n\n", out);
    subcommand_list(out);
}

static bool parse_options(int argc, char **argv, struct options *options)
{
    static const struct option long_options[] = {
        {"for", required_argument, NULL, 'f'}, {"in", required_argument, NULL, 'i'},
        {"json", no_argument, NULL, 'j'},      {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},   {0},
    };
    for (int option; (option = getopt_long(argc, argv, "c:s:h", long_options, NULL)) != -1;) {
        switch (option) {
        case 'c':
            options->config = optarg;
            break;
        case 's':
            options->socket = optarg;
            break;
        case 'f':
        case 'i':
            options->period = (struct period){option == 'f' ? "--for" : "--in", optarg};
            break;
        case 'j':
            options->json = true;
            break;
        case 'h':
            options->help = true;
            break;
        case 'V':
            options->version = true;
            break;
        default:
            return false;
        }
    }
    return options->config == NULL || options->socket == NULL;
}

static bool add_password(json_t *request)
{
    char *password = password_read();
    bool added =
        password != NULL && json_object_set_new(request, "password", json_string(password)) == 0;
    if (password != NULL && !added)
        warnx("the password is not UTF-8");
    free(password);
    return added;
}

/* Reads the password or the keys, if the command wants either. `key_file` may be NULL. */
static bool add_credentials(json_t *request, enum subcommand_extra extra, const char *key_file)
{
    if (extra == EXTRA_KEYS || (extra == EXTRA_KEYS_OR_PASSWORD && key_file != NULL))
        return json_object_set_new(request, "keys", key_file_read(key_file)) == 0;
    return (extra != EXTRA_PASSWORD && extra != EXTRA_KEYS_OR_PASSWORD) || add_password(request);
}

static void print_json(const json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2));
    putchar('\n');
}

static void print_for_people(const struct subcommand *command, const json_t *answer)
{
    const json_t *result = json_object_get(answer, "result");
    const char *error = json_string_value(json_object_get(answer, "error"));
    const char *message = json_string_value(json_object_get(result, "message"));
    const char *diagnostics =
        json_string_value(json_object_get(result != NULL ? result : answer, "diagnostics"));
    if (diagnostics != NULL)
        (void)fputs(diagnostics, stderr);
    if (error != NULL) {
        warnx("%s", error);
    } else if (command->columns != NULL) {
        struct buffer text = {0};
        show_result(result, command->columns, &text);
        (void)fputs(buffer_text(&text), stdout);
        buffer_free(&text);
    } else if (message != NULL) {
        puts(message);
    }
}

/* `file` is NULL unless the command writes one. */
static bool ask_and_show(const struct daemon_socket *daemon, const struct subcommand *command,
                         const json_t *request, const char *file, bool as_json)
{
    json_t *answer = daemon_socket_ask(daemon, request, command->is_slow ? 0 : TIMEOUT_SECONDS);
    if (answer == NULL)
        return false;
    const json_t *result = json_object_get(answer, "result");
    bool succeeded = result != NULL;
    bool silent = false;
    if (result != NULL && file != NULL) {
        succeeded = backup_write(file, daemon->stream,
                                 json_integer_value(json_object_get(result, "bytes")));
        silent = !succeeded || strcmp(file, "-") == 0;
    }
    if (!silent && as_json)
        print_json(result != NULL ? result : answer);
    else if (!silent)
        print_for_people(command, answer);
    json_decref(answer);
    return succeeded;
}

/* For the time of the last backup. The backup stands whatever comes of this. */
static void report_backup(const char *socket_path)
{
    struct daemon_socket daemon = {0};
    json_t *request = json_pack("{ss}", "command", "backed-up");
    if (daemon_socket_open(&daemon, socket_path, NULL))
        json_decref(daemon_socket_ask(&daemon, request, TIMEOUT_SECONDS));
    daemon_socket_close(&daemon);
    json_decref(request);
}

static int run(const struct options *options, char *const *words, int count)
{
    const struct subcommand *command = subcommand_find(words[0]);
    json_t *request =
        command != NULL ? subcommand_request(command, words + 1, count - 1, options->period) : NULL;
    if (request == NULL)
        return EXIT_USAGE;

    const char *file = command->extra == EXTRA_FILE ? words[1] : NULL;
    struct daemon_socket daemon = {0};
    bool succeeded = add_credentials(request, command->extra, count > 2 ? words[2] : NULL) &&
                     daemon_socket_open(&daemon, options->socket, options->config) &&
                     (file == NULL || backup_check_path(file, daemon.path)) &&
                     ask_and_show(&daemon, command, request, file, options->json);
    if (succeeded && file != NULL)
        report_backup(daemon.path);
    daemon_socket_close(&daemon);
    json_decref(request);
    return succeeded && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    struct options options = {0};
    bool understood = parse_options(argc, argv, &options);
    if (understood && options.help) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (understood && options.version) {
        puts("gloamctl " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }
    if (!understood || optind == argc) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    return run(&options, argv + optind, argc - optind);
}

/* The command line of gloamd. */
#include "base/log.h"
#include "check/check.h"
#include "daemon/lifecycle.h"
#include "daemon/service.h"
#include "daemon/takeover.h"
#include "net/host_key.h"
#include "net/libssh.h"
#include "ui/story_keys.h"
#include "world/world.h"

#include <errno.h>
#include <getopt.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sysexits.h>
#include <unistd.h>

enum { EXIT_USAGE = 2, OPTION_HELP = 256, OPTION_VERSION };

enum mode { MODE_SERVE, MODE_CHECK, MODE_PRINT, MODE_HELP, MODE_VERSION, MODE_WRONG };

static const char usage[] =
    "usage: gloamd [-c FILE] [-o SECTION.KEY=VALUE]... [-t | -T] [--help] [--version]\n";

static const char help[] =
    "\n"
    "Serves a roguelike over telnet, SSH and the web. It stays in the foreground.\n"
    "\n"
    "  -c FILE               read FILE, not " SYSCONFDIR "/gloamd.conf\n"
    "  -o SECTION.KEY=VALUE  set one key, whatever the file says\n"
    "  -t                    check the configuration and every world, and exit\n"
    "  -T                    print the configuration in force, and exit\n"
    "\n"
    "See gloamd(8), gloamd.conf(5), gloamd-world(5) and gloam(6).\n";

static enum mode wrong_usage(const char *problem, const char *argument)
{
    fprintf(stderr, "gloamd: %s%s\n", problem, argument);
    return MODE_WRONG;
}

/* `overrides` has room for every argument. */
static enum mode read_arguments(int argc, char **argv, struct config_source *source,
                                const char **overrides)
{
    static const struct option long_options[] = {
        {"help", no_argument, NULL, OPTION_HELP},
        {"version", no_argument, NULL, OPTION_VERSION},
        {0},
    };
    enum mode mode = MODE_SERVE;
    for (int option; (option = getopt_long(argc, argv, "c:o:tTh", long_options, NULL)) != -1;) {
        switch (option) {
        case 'c':
            source->file = optarg;
            break;
        case 'o':
            overrides[source->override_count++] = optarg;
            break;
        case 't':
        case 'T': {
            enum mode asked = option == 't' ? MODE_CHECK : MODE_PRINT;
            if (mode != MODE_SERVE && mode != asked)
                return wrong_usage("-t and -T cannot be used together", "");
            mode = asked;
            break;
        }
        case 'h':
        case OPTION_HELP:
            return MODE_HELP;
        case OPTION_VERSION:
            return MODE_VERSION;
        default:
            return MODE_WRONG;
        }
    }
    return optind < argc ? wrong_usage("unexpected argument: ", argv[optind]) : mode;
}

static void check_files(const struct operator_files *files, struct buffer *out,
                        struct diagnostics *diagnostics)
{
    if (files->config.ssh.listen.count > 0) {
        char *host_key = operator_files_host_key_path(files);
        /* A start makes the key if there is none. */
        if (access(host_key, F_OK) == 0 || errno != ENOENT)
            host_key_check(host_key, diagnostics);
        free(host_key);
    }
    for (size_t i = 0; i < files->worlds.count; i++) {
        const struct world *world = files->worlds.items[i];
        check_world(world, diagnostics);
        story_keys_check(world, diagnostics);
        check_summarise(world, out);
    }
}

static int print(const char *text)
{
    if (fputs(text, stdout) != EOF && fflush(stdout) == 0)
        return EXIT_SUCCESS;
    perror("gloamd: cannot write");
    return EXIT_FAILURE;
}

/* Errors are left for the check itself to report. */
static bool become_configured_user(const struct config_source *source)
{
    struct config config;
    struct diagnostics ignored = {0};
    config_load(&config, source, &ignored);
    bool became = service_check_as_user(&config);
    config_free(&config);
    diagnostics_free(&ignored);
    return became;
}

static int load_and_run(enum mode mode, const struct config_source *source,
                        struct takeover *takeover)
{
    if (mode == MODE_SERVE)
        service_hold_signals(true);
    struct operator_files files;
    struct diagnostics diagnostics = {0};
    struct buffer out = {0};
    bool can_serve = false;
    if (mode != MODE_PRINT) {
        can_serve = operator_files_load(&files, source, &diagnostics) && mode == MODE_SERVE &&
                    operator_files_settle_worlds(&files, NULL, &diagnostics);
    } else if (operator_files_load_config(&files, source, &diagnostics)) {
        config_print(&files.config, &out);
        keymap_print(&files.keymap, &out);
    }
    if (mode == MODE_CHECK)
        check_files(&files, &out, &diagnostics);
    if (mode == MODE_CHECK && takeover->document != NULL)
        takeover_check(takeover, &files.config, &out, &diagnostics);

    bool to_journal = service_logs_to_journal();
    log_set_journal_style(to_journal);
    if (to_journal)
        diagnostics_log(&diagnostics);
    else
        fputs(buffer_text(&diagnostics.text), stderr);
    int status = print(buffer_text(&out));
    if (mode == MODE_SERVE && !can_serve)
        takeover_give_up(takeover, buffer_text(&diagnostics.text));
    if (can_serve)
        status = lifecycle_run(source, &files, takeover);
    else if (diagnostics.errors > 0)
        /* The unit does not restart after EX_CONFIG, since the same files would fail again. */
        status =
            mode == MODE_SERVE && service_notify_refused(&diagnostics) ? EX_CONFIG : EXIT_FAILURE;
    operator_files_free(&files);
    diagnostics_free(&diagnostics);
    buffer_free(&out);
    return status;
}

static int run(enum mode mode, const struct config_source *source, struct takeover *takeover)
{
    switch (mode) {
    case MODE_WRONG:
        fputs(usage, stderr);
        return EXIT_USAGE;
    case MODE_HELP:
        fputs(usage, stdout);
        return print(help);
    case MODE_VERSION:
        return print(PACKAGE_STRING "\n");
    case MODE_CHECK:
        return become_configured_user(source) ? load_and_run(mode, source, takeover) : EXIT_FAILURE;
    default:
        return load_and_run(mode, source, takeover);
    }
}

int main(int argc, char **argv)
{
    if (sodium_init() < 0) {
        fputs("gloamd: libsodium cannot start\n", stderr);
        return EXIT_FAILURE;
    }
    /* An older libssh has the same soname, so only this can tell. store/schema.c checks SQLite. */
    if (ssh_version(SSH_VERSION_INT(0, 10, 0)) == NULL) {
        fprintf(stderr, "gloamd: libssh %s is too old; expected 0.10 or later\n", ssh_version(0));
        return EXIT_FAILURE;
    }
    const char **overrides = xcalloc((size_t)argc, sizeof *overrides);
    struct config_source source = {.overrides = overrides, .started_as_root = geteuid() == 0};
    struct takeover takeover;
    int status = takeover_init(&takeover, argv, &source)
                     ? run(read_arguments(argc, argv, &source, overrides), &source, &takeover)
                     : EXIT_FAILURE;
    takeover_free(&takeover);
    free(overrides);
    return status;
}

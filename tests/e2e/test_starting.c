/* Starting and stopping the daemon, and starts that must fail. */
#include "e2e/steps.h"

#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/socket.h>
#include <unistd.h>

static const char *errors_of_failed_start(const char *const *settings)
{
    struct words command = gloamd_command(settings);
    struct outcome outcome = process_run(command.list);
    REQUIRE(outcome.status == EXIT_FAILURE, "status %d:\n%s", outcome.status, outcome.errors);
    return outcome.errors;
}

static const struct {
    const char *first, *second;
    int status;
    const char *text;
} command_lines[] = {
    {"--help", NULL, 0, "usage: gloamd [-c FILE]"},
    {"--version", NULL, 0, "gloamd " PACKAGE_VERSION "\n"},
    {"-t", "-T", 2, "cannot be used together"},
    {"-t", "stray", 2, "unexpected argument: stray"},
    {"-c", NULL, 2, "usage: "},
    {"--frobnicate", NULL, 2, "usage: "},
};

TEST_LOOP(help_and_version_succeed_and_wrong_usage_exits_with_2, COUNT_OF(command_lines))
{
    struct outcome outcome = RUN(test_build_path("gloamd"), command_lines[iteration].first,
                                 command_lines[iteration].second);
    ck_assert_int_eq(outcome.status, command_lines[iteration].status);
    REQUIRE_TEXT(outcome.status == 0 ? outcome.output : outcome.errors,
                 command_lines[iteration].text);
}

static const int stop_signals[] = {SIGTERM, SIGINT};

TEST_LOOP(a_signal_stops_it_cleanly_and_players_are_told, COUNT_OF(stop_signals))
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct client *players[] = {visit(gloamd, CLIENT_TELNET), visit(gloamd, CLIENT_SSH)};
    play(players[0]);
    kill(gloamd->process, stop_signals[iteration]);
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        ck_assert_int_eq(client_await_exit(players[i]), 0);
        ck_assert(client_shows(players[i], "The server is stopping."));
        ck_assert(vt_is_restored(players[i]->vt));
        client_close(players[i]);
    }
    gloamd_await_exit(gloamd);
}

static const char *scan_host_key(void)
{
    struct gloamd *gloamd = GLOAMD_START(NULL);
    char *port = xasprintf("%d", gloamd->ssh_port);
    const char *scanned = RUN("ssh-keyscan", "-t", "ed25519", "-p", port, "127.0.0.1").output;
    free(port);
    gloamd_stop(gloamd);
    REQUIRE_TEXT(scanned, "ssh-ed25519 ");
    return strstr(scanned, "ssh-ed25519 ");
}

TEST(the_host_key_is_made_once)
{
    const char *first = scan_host_key();
    ck_assert_str_eq(scan_host_key(), first);
}

TEST(it_serves_ipv6)
{
    struct sockaddr_in6 address = {.sin6_family = AF_INET6, .sin6_addr = IN6ADDR_LOOPBACK_INIT};
    int probe = socket(AF_INET6, SOCK_STREAM, 0);
    bool has_ipv6 = bind(probe, (struct sockaddr *)&address, sizeof address) == 0;
    close(probe);
    if (!has_ipv6) {
        REQUIRE_TEXT(errors_of_failed_start(WORDS("telnet.listen=[::1]:0")), "[::1]");
        return;
    }
    struct gloamd *gloamd = TRACK_START("telnet.listen=[::1]:0");
    struct client *client = CLIENT_OPEN(gloamd, .kind = CLIENT_TELNET, .host = "::1");
    client_await(client, LOBBY_OF_GUEST);
    play(client);
    gloamd_await_log(gloamd, "listening telnet [::1]:");
    client_close(client);
    gloamd_stop(gloamd);
}

TEST(a_port_in_use_is_named)
{
    struct gloamd *gloamd = GLOAMD_START(NULL);
    char *listen = xasprintf("ssh.listen=127.0.0.1:%d", gloamd->telnet_port);
    char *state = xasprintf("server.state_dir=%s", test_scratch_path("other"));
    REQUIRE_TEXT(errors_of_failed_start(WORDS(listen, state)), strchr(listen, '=') + 1);
    free(listen);
    free(state);
    gloamd_stop(gloamd);
}

TEST(every_error_of_a_configuration_is_reported_by_line)
{
    const char *path = test_write_file("wrong.conf", "[telnet]\nlisen = off\n[game]\nborder = x\n");
    struct outcome outcome = RUN(test_build_path("gloamd"), "-t", "-c", path);
    ck_assert_int_eq(outcome.status, EXIT_FAILURE);
    REQUIRE_TEXT(outcome.errors, "wrong.conf:2: ");
    REQUIRE_TEXT(outcome.errors, "wrong.conf:4: ");
    ck_assert_int_eq(RUN(test_build_path("gloamd"), "--no-such-flag").status, 2);
}

TEST(every_error_of_a_world_is_reported_by_line)
{
    track_write("Corridor");
    test_write_file("maps/track/track.map", "#####\n#@Z.#\n#####\n");
    test_write_file("maps/track/track.story", "state one\non turn\nexplode\nbecome two\n");
    const char *errors =
        errors_of_failed_start(WORDS(gloamd_maps_setting(test_scratch_path("maps"))));
    REQUIRE_TEXT(errors, "track.map:2:3: ");
    REQUIRE_TEXT(errors, "track.story:3: ");
    REQUIRE_TEXT(errors, "track.story:4: ");
}

TEST(checking_warns_of_a_mistyped_command_in_a_story)
{
    track_write("Corridor");
    test_write_file("maps/track/track.story",
                    "state one\non turn\nwin Press {open}, not {opne} { or } this.\n");
    struct outcome checked =
        RUN(test_build_path("gloamd"), "-t", "-c", test_write_file("empty.conf", ""), "-o",
            gloamd_maps_setting(test_scratch_path("maps")), "-o", "ssh.listen=off");
    ck_assert_int_eq(checked.status, 0);
    REQUIRE_TEXT(checked.errors, "track.story:3: warning: {opne} is no command");
    ck_assert_ptr_null(strstr(checked.errors, "{open}"));
}

TEST(checking_the_shipped_worlds_finds_nothing_and_changes_nothing)
{
    struct words command = gloamd_command(WORDS(gloamd_maps_setting(test_source_path("maps"))));
    words_add(&command, WORDS("-t"));
    struct outcome outcome = process_run(command.list);
    ck_assert_str_eq(outcome.errors, "");
    ck_assert_int_eq(outcome.status, EXIT_SUCCESS);
    REQUIRE_TEXT(outcome.output, "keep");
    ck_assert_int_ne(access(test_scratch_path("state"), F_OK), 0);
}

TEST(a_second_daemon_on_one_state_folder_is_refused)
{
    struct gloamd *gloamd = GLOAMD_START(NULL);
    REQUIRE_TEXT(errors_of_failed_start(NULL), "in use by another gloamd");
    client_close(visit_and_register(gloamd, CLIENT_SOCKET, "unharmed"));
    ck_assert_int_eq(GLOAMCTL("status").status, EXIT_SUCCESS);
    gloamd_stop(gloamd);
}

TEST(a_database_from_a_later_version_is_refused_untouched)
{
    gloamd_stop(GLOAMD_START(NULL));
    state_query("PRAGMA user_version = 1000");
    struct words checksum = {.list = {"cksum", test_scratch_path("state/gloamd.db"),
                                      test_scratch_path("state/gloamd.db-wal")}};
    const char *before = process_run(checksum.list).output;
    REQUIRE_TEXT(errors_of_failed_start(NULL), "later version");
    ck_assert_str_eq(process_run(checksum.list).output, before);
}

TEST(a_sighup_while_the_worlds_are_first_read_becomes_a_reload)
{
    struct words command = gloamd_command(WORDS(gloamd_maps_setting(test_source_path("maps"))));
    ck_assert_str_eq(command.list[1], "-c");
    int watch = inotify_init1(IN_CLOEXEC);
    ck_assert_int_ge(inotify_add_watch(watch, command.list[2], IN_OPEN), 0);
    struct gloamd *gloamd = xcalloc(1, sizeof *gloamd);
    gloamd->log_path = test_write_file("early.log", "");
    gloamd->process =
        process_start(command.list, &(struct process_options){.errors = gloamd->log_path});
    struct inotify_event opened;
    ck_assert_int_eq(read(watch, &opened, sizeof opened), sizeof opened);
    kill(gloamd->process, SIGHUP);
    close(watch);
    gloamd_await_log(gloamd, "reloaded");
    gloamd_stop(gloamd);
}

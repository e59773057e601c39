/* Each command of gloamctl, against the real daemon. */
#include "base/local_socket.h"
#include "control/control_request.h"
#include "e2e/operator.h"

#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

static struct gloamd *start(void)
{
    return GLOAMD_START(operator_write_world("Hall"));
}

static struct client *try_logging_in(struct gloamd *gloamd, const char *name, const char *password)
{
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    type_format(client, "l%s\r%s\r", name, password);
    return client;
}

static void await_farewell(struct client *client, const char *text)
{
    client_await(client, text);
    client_await_exit(client);
    ck_assert(vt_is_restored(client->vt));
}

static const char *string_in(const json_t *list, size_t index, const char *field)
{
    return json_string_value(json_object_get(json_array_get(list, index), field));
}

static json_int_t number_in(const json_t *object, const char *field)
{
    return json_integer_value(json_object_get(object, field));
}

static unsigned permissions(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_mode & ACCESSPERMS;
}

TEST(status_and_who_show_what_people_are_doing)
{
    struct gloamd *gloamd = start();
    operator_play(visit_and_register(gloamd, CLIENT_SOCKET, "Ann"), "Hall");
    visit(gloamd, CLIENT_SSH);

    const json_t *status = operator_json("status");
    ck_assert_int_eq(number_in(status, "pid"), gloamd->process);
    ck_assert_int_eq(number_in(status, "sessions"), 2);
    ck_assert_int_eq(number_in(status, "ssh_sessions"), 1);
    ck_assert_int_eq(number_in(status, "games"), 1);
    REQUIRE_TEXT(CONTROL(0, "status"), "\nworlds         track\n");

    const json_t *who = operator_json("who");
    ck_assert_uint_eq(json_array_size(who), 2);
    ck_assert_pstr_eq(string_in(who, 0, "level"), "Hall");
    ck_assert_pstr_eq(string_in(who, 1, "doing"), "lobby");
    const char *table = CONTROL(0, "who");
    REQUIRE_TEXT(table, "SESSION  NAME   VIA     ADDRESS    IDLE  DOING    WORLD  LEVEL\n"
                        "1        Ann    telnet  127.0.0.1  ");
    REQUIRE_TEXT(table, "  lobby    -      -\n");
    operator_stop(gloamd);
}

TEST_LOOP(a_long_listing_is_whole, 2)
{
    struct gloamd *gloamd = start();
    int count = 200 + iteration;
    for (int i = 0; i < count; i++)
        operator_connect("127.0.0.1", gloamd->telnet_port);
    gloamd_await_log_count(gloamd, " connected ", count);
    const json_t *who = operator_json("who");
    ck_assert_uint_eq(json_array_size(who), count);
    ck_assert_int_eq(number_in(json_array_get(who, (size_t)count - 1), "session"), count);
    operator_stop(gloamd);
}

TEST(kick_takes_a_number_a_name_or_a_network_and_keeps_the_game)
{
    struct gloamd *gloamd = start();
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    operator_step(ann);
    struct client *second = visit(gloamd, CLIENT_SSH);
    struct peer *third = operator_connect("127.0.9.1", gloamd->telnet_port);
    peer_await(third, "Welcome");

    CONTROL(0, "kick", "2");
    await_farewell(second, "The operator has disconnected you.");
    REQUIRE_TEXT(CONTROL(0, "kick", "127.0.9.0/24"), "Sessions closed: 1.");
    REQUIRE_TEXT(operator_last_words(third), "disconnected you");
    CONTROL(0, "kick", "ANN", "time", "for", "bed");
    await_farewell(ann, "disconnected you (time for bed). Your game is kept.");
    REQUIRE_TEXT(CONTROL(1, "kick", "Ann"), "no session has");

    ann = visit_and_log_in(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    track_await_position(ann, 1);
    gloamd_await_log(gloamd, " kick ANN: time for bed\n");
    operator_stop(gloamd);
}

TEST(wall_reaches_lobby_and_game_but_carries_no_control_sequence)
{
    struct gloamd *gloamd = start();
    struct client *waiting = visit(gloamd, CLIENT_SOCKET);
    struct client *playing = visit(gloamd, CLIENT_SOCKET);
    operator_play(playing, "Hall");
    REQUIRE_TEXT(CONTROL(1, "wall", "\033[2J"), "control character");
    REQUIRE_TEXT(CONTROL(0, "wall", "--", "Back at noon", "-ish, 100%s"), "Sessions told: 2.");
    client_await(waiting, "Back at noon -ish, 100%s");
    client_await(playing, "Back at noon -ish, 100%s");
    operator_stop(gloamd);
}

TEST(a_network_ban_closes_refuses_and_outlives_a_restart)
{
    struct gloamd *gloamd = start();
    struct peer *inside = operator_connect("127.0.9.1", gloamd->telnet_port);
    peer_await(inside, "Welcome");
    REQUIRE_TEXT(CONTROL(0, "ban", "--for", "7d", "127.0.9.77/24", "robots"),
                 "127.0.9.0/24 for 7d.");
    REQUIRE_TEXT(operator_last_words(inside), "Your address is banned until ");
    operator_stop(gloamd);

    gloamd = start();
    REQUIRE_TEXT(operator_last_words(operator_connect("127.0.9.2", gloamd->telnet_port)),
                 "UTC (robots).");
    gloamd_await_log(gloamd, " reason=banned\n");
    visit(gloamd, CLIENT_SOCKET);
    const json_t *ban = json_array_get(operator_json("bans"), 0);
    ck_assert_int_eq(number_in(ban, "until") - number_in(ban, "since"), 7 * 24 * 3600);
    REQUIRE_TEXT(CONTROL(0, "bans"), "\n127.0.9.0/24  network  2");

    REQUIRE_TEXT(CONTROL(1, "unban", "127.0.9.2"), "no ban of exactly");
    CONTROL(0, "unban", "127.0.9.0/24");
    peer_await(operator_connect("127.0.9.2", gloamd->telnet_port), "Welcome");
    ck_assert_uint_eq(json_array_size(operator_json("bans")), 0);
    REQUIRE_TEXT(CONTROL(1, "ban", "127.0.9.0/99"), "expected a name, or a network");
    operator_stop(gloamd);
}

TEST(an_account_ban_holds_until_it_is_lifted)
{
    struct gloamd *gloamd = start();
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    REQUIRE_TEXT(CONTROL(1, "ban", "Anne"), "there is no account \"Anne\"");
    CONTROL(0, "ban", "ann", "rude");
    await_farewell(ann, "Your account is banned (rude).");
    await_farewell(try_logging_in(gloamd, "ANN", PASSWORD), "banned (rude).");
    ck_assert_pstr_eq(string_in(operator_json("bans"), 0, "target"), "Ann");
    CONTROL(0, "unban", "aNN");
    visit_and_log_in(gloamd, CLIENT_SOCKET, "Ann");
    operator_stop(gloamd);
}

TEST(a_ban_holds_on_a_full_disk_and_says_for_how_long)
{
    struct gloamd *gloamd = start();
    gloamd_set_disk_full(gloamd, true);
    REQUIRE_TEXT(CONTROL(1, "ban", "127.0.9.1"), "holds only until a restart");
    REQUIRE_TEXT(operator_last_words(operator_connect("127.0.9.1", gloamd->telnet_port)), "banned");
    operator_stop(gloamd);
}

static struct outcome pipe_password(const char *input, const char *name)
{
    return RUN("sh", "-c", "printf \"$1\" | \"$2\" -s \"$3\" passwd \"$4\"", "sh", input,
               test_build_path("gloamctl"), test_scratch_path("state/control"), name);
}

TEST(passwd_reads_its_input_and_shuts_out_the_old_password)
{
    struct gloamd *gloamd = start();
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    REQUIRE_TEXT(CONTROL(2, "passwd", "Ann", "visible"), "usage: gloamctl passwd NAME");
    REQUIRE_TEXT(pipe_password("", "Ann").errors, "no password");
    REQUIRE_TEXT(pipe_password("\\n", "Ann").errors, "expected 1 to 128");
    REQUIRE_TEXT(pipe_password("x", "Bob").errors, "there is no account");
    ck_assert_int_eq(pipe_password("second secret\\r\\n", "ann").status, 0);
    await_farewell(ann, "changed your password");

    client_await(try_logging_in(gloamd, "Ann", PASSWORD), "Wrong name or password");
    log_in_as(visit(gloamd, CLIENT_SOCKET), "Ann", "second secret");
    ck_assert_int_eq(gloamd_count_log(gloamd, "secret"), 0);
    operator_stop(gloamd);
}

/* Gives what the terminal showed up to the text, valid until the next call. */
static const char *await_terminal(int keyboard, const char *text)
{
    static struct buffer shown;
    buffer_clear(&shown);
    for (int64_t deadline = deadline_start(); !strstr(buffer_text(&shown), text);) {
        char byte = 0;
        if (poll(&(struct pollfd){.fd = keyboard, .events = POLLIN}, 1, 0) > 0 &&
            read(keyboard, &byte, 1) == 1)
            buffer_add(&shown, &byte, 1);
        else
            REQUIRE(deadline_pause(deadline), "no \"%s\" in: %s", text, buffer_text(&shown));
    }
    return buffer_text(&shown);
}

TEST(passwd_on_a_terminal_asks_twice_without_echo)
{
    static const struct {
        const char *again, *answer;
    } tries[] = {{"hush\n", "is changed"}, {"hash\n", "differ"}, {"\003", "no password"}};
    struct gloamd *gloamd = start();
    visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    int keyboard = -1;
    int terminal = -1;
    ck_assert_int_eq(openpty(&keyboard, &terminal, NULL, NULL, NULL), 0);
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        pid_t process = process_start(WORDS(test_build_path("gloamctl"), "-s",
                                            test_scratch_path("state/control"), "passwd", "Ann"),
                                      &(struct process_options){.terminal = ttyname(terminal)});
        await_terminal(keyboard, "New password: ");
        dprintf(keyboard, "hush\n");
        ck_assert_ptr_null(strstr(await_terminal(keyboard, "Again: "), "hush"));
        dprintf(keyboard, "%s", tries[i].again);
        await_terminal(keyboard, tries[i].answer);
        ck_assert_int_eq(process_wait(process), i == 0 ? 0 : 1);
        struct termios modes;
        ck_assert(tcgetattr(keyboard, &modes) == 0 && (modes.c_lflag & ECHO));
    }
    operator_stop(gloamd);
}

TEST(deluser_ends_a_game_under_way_and_frees_the_name)
{
    struct gloamd *gloamd = start();
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    operator_step(ann);
    ck_assert_pstr_eq(string_in(operator_json("users"), 0, "name"), "Ann");
    REQUIRE_TEXT(CONTROL(0, "users"), "KEYS  SAVES\nAnn   2");

    CONTROL(0, "deluser", "ann");
    await_farewell(ann, "deleted your account");
    ck_assert(!client_shows(ann, "game is kept"));
    ck_assert_uint_eq(json_array_size(operator_json("users")), 0);
    REQUIRE_TEXT(CONTROL(1, "--json", "deluser", "Ann"), "\"error\": \"there is no account");
    ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    track_await_position(ann, 0);
    ck_assert_int_eq(gloamd_count_log(gloamd, "error"), 0);
    operator_stop(gloamd);
}

TEST(drain_stops_only_new_games)
{
    struct gloamd *gloamd = start();
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    REQUIRE_TEXT(CONTROL(0, "drain"), "Games under way: 1.");
    operator_step(ann);
    client_close(ann);
    operator_play(visit_and_log_in(gloamd, CLIENT_SOCKET, "Ann"), "Hall");

    struct client *late = visit(gloamd, CLIENT_SOCKET);
    client_type(late, "p");
    client_await(late, "no new games");
    ck_assert(json_is_true(json_object_get(operator_json("status"), "draining")));
    CONTROL(0, "undrain");
    operator_play(visit(gloamd, CLIENT_SOCKET), "Hall");
    operator_stop(gloamd);
}

TEST(a_backup_taken_under_play_can_be_started_from)
{
    struct gloamd *gloamd = start();
    struct client *ann = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    operator_step(ann);
    operator_step(ann);
    const char *copy = test_write_file("restored/gloamd.db", "an older backup");
    CONTROL(0, "backup", copy);
    ck_assert_uint_eq(permissions(copy), 0600);
    operator_step(ann);
    operator_stop(gloamd);

    char *folder = xasprintf("server.state_dir=%s", test_scratch_path("restored"));
    gloamd = GLOAMD_START(operator_write_world("Rebuilt"), folder);
    free(folder);
    ann = visit_and_log_in(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(ann, "Hall");
    track_await_position(ann, 2);
    operator_stop(gloamd);
}

TEST(a_backup_replaces_nothing_that_it_should_not)
{
    struct gloamd *gloamd = start();
    REQUIRE_TEXT(CONTROL(1, "backup", test_scratch_path("state/../state/gloamd.db")),
                 "belongs to the running daemon");
    REQUIRE_TEXT(CONTROL(1, "backup", test_scratch_path("maps")), "not a regular file");
    REQUIRE_TEXT(CONTROL(1, "backup", test_scratch_path("absent/copy")), "cannot write");
    const char *old = test_write_file("backups/old", "precious");
    struct outcome cramped =
        RUN("sh", "-c", "ulimit -f 8; exec \"$@\"", "sh", test_build_path("gloamctl"), "-s",
            test_scratch_path("state/control"), "backup", old);
    ck_assert_int_eq(cramped.status, 1);
    ck_assert_str_eq(test_read_file(old), "precious");
    ck_assert_str_eq(RUN("ls", test_scratch_path("backups")).output, "old\n");
    ck_assert_str_eq(CONTROL(0, "backup", "-"), "SQLite format 3");
    operator_stop(gloamd);
}

TEST(the_socket_is_found_by_a_configuration_at_any_depth_and_is_private)
{
    char *deep = xasprintf("%0200d/a b", 0);
    char *contents = xasprintf("[server]\nstate_dir = %s\n[limits]\nsessions = wrong\n", deep);
    char *setting = xasprintf("server.state_dir=%s", test_scratch_path(deep));
    char *socket = xasprintf("%s/control", test_scratch_path(deep));
    struct gloamd *gloamd = GLOAMD_START(setting);
    ck_assert_uint_eq(permissions(socket), 0660);
    ck_assert_uint_eq(permissions(test_scratch_path(deep)), 0750);
    ck_assert_int_eq(RUN(test_build_path("gloamctl"), "-s", socket, "status").status, 0);
    const char *file = test_write_file("deep.conf", contents);
    REQUIRE_TEXT(RUN(test_build_path("gloamctl"), "-c", file, "status").output, "version");
    operator_stop(gloamd);
    ck_assert_int_ne(access(socket, F_OK), 0);
    free(deep);
    free(contents);
    free(setting);
    free(socket);
}

TEST(wrong_usage_exits_with_2_and_no_daemon_with_1)
{
    REQUIRE_TEXT(CONTROL(2, "stauts"), "did you mean status?");
    REQUIRE_TEXT(CONTROL(2, "kick"), "usage: gloamctl kick");
    REQUIRE_TEXT(CONTROL(2, "kick", "--for", "1d", "Ann"), "usage: gloamctl kick");
    REQUIRE_TEXT(CONTROL(2, "ban", "--for", "7", "Ann"), "with s, m, h or d");
    REQUIRE_TEXT(CONTROL(2, "wall", "caf\xE9"), "not UTF-8");
    REQUIRE_TEXT(CONTROL(2, "-c", "gloamd.conf", "status"), "usage");
    REQUIRE_TEXT(CONTROL(1, "status"), "is gloamd running?");
}

static struct peer *send_order(const char *bytes)
{
    int peer = local_socket_connect(test_scratch_path("state/control"));
    ck_assert_int_eq(write(peer, bytes, strlen(bytes)), strlen(bytes));
    return operator_keep((struct peer){.descriptor = peer});
}

TEST(bad_orders_and_callers_that_hang_up_do_no_harm)
{
    struct gloamd *gloamd = start();
    REQUIRE_TEXT(operator_last_words(send_order("status\n")), "cannot read the order");
    REQUIRE_TEXT(operator_last_words(send_order("{\"command\":\"dance\"}\n")), "no command");
    REQUIRE_TEXT(operator_last_words(send_order("{\"command\":\"kick\"}\n")), "no session");
    char *endless = xasprintf("%0*d", CONTROL_REQUEST_MAX_SIZE, 0);
    REQUIRE_TEXT(operator_last_words(send_order(endless)), "too long");
    free(endless);
    peer_close(send_order("{\"command\":\"reload\"}\n"));
    peer_close(send_order("{\"command\":\"backup\"}\n"));
    peer_close(send_order("{\"command\":\"users\"}\n"));
    send_order("{\"command\":");
    gloamd_await_log(gloamd, "reloaded");
    CONTROL(0, "status");
    operator_stop(gloamd);
}

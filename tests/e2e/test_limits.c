/* Every limits.* key, the limit on descriptors, and the PROXY header that limits go by. */
#include "base/clock.h"
#include "e2e/operator.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#define START(...) GLOAMD_START(operator_write_world("Hall"), WITH_METRICS, __VA_ARGS__)

static struct peer *enter_from(const char *address, const struct gloamd *gloamd)
{
    struct peer *peer = operator_connect(address, gloamd->telnet_port);
    peer_await(peer, "Welcome");
    return peer;
}

static const char *refusal_from(const char *address, const struct gloamd *gloamd)
{
    return operator_last_words(operator_connect(address, gloamd->telnet_port));
}

TEST(on_a_full_server_the_silent_give_way_and_then_newcomers_are_refused)
{
    struct gloamd *gloamd = START("limits.sessions=2");
    struct client *first = visit(gloamd, CLIENT_SOCKET);
    operator_play(first, "Hall");
    struct peer *silent = enter_from("127.0.0.1", gloamd);
    operator_play(visit(gloamd, CLIENT_SOCKET), "Hall");
    REQUIRE_TEXT(operator_last_words(silent), "your place went to someone else");

    REQUIRE_TEXT(refusal_from("127.0.0.1", gloamd), "The server is full");
    struct client *ssh = CLIENT_OPEN(gloamd, .kind = CLIENT_SSH, .size = {200, 24});
    client_await(ssh, "The server is full");
    ck_assert_int_ne(client_await_exit(ssh), 0);
    ck_assert_int_eq(operator_metric(gloamd, "refusals_total{reason=\"full\"}"), 2);
    operator_step(first);
    operator_stop(gloamd);
}

TEST(sessions_per_address_counts_both_transports_and_frees_places)
{
    struct gloamd *gloamd = START("limits.sessions_per_address=2");
    struct peer *first = enter_from("127.0.0.1", gloamd);
    visit(gloamd, CLIENT_SSH);
    REQUIRE_TEXT(refusal_from("127.0.0.1", gloamd), "Too many sessions");
    enter_from("127.0.0.2", gloamd);
    peer_close(first);
    gloamd_await_log(gloamd, " closed: ");
    enter_from("127.0.0.1", gloamd);
    operator_stop(gloamd);
}

TEST(connects_per_minute_refuses_a_flood_which_the_log_sums_up)
{
    struct gloamd *gloamd = START("limits.connects_per_minute=2");
    peer_close(enter_from("127.0.0.2", gloamd));
    peer_close(enter_from("127.0.0.2", gloamd));
    for (int i = 0; i < 50; i++)
        REQUIRE_TEXT(refusal_from("127.0.0.2", gloamd), "connecting too often");
    peer_close(enter_from("127.0.0.3", gloamd));
    ck_assert_int_eq(operator_metric(gloamd, "refusals_total{reason=\"connect_rate\"}"), 50);
    ck_assert_int_eq(gloamd_count_log(gloamd, "refused telnet 127.0.0.2:"), 10);
    const char *log = gloamd->log_path;
    operator_stop(gloamd);
    REQUIRE_TEXT(test_read_file(log), "refused 40 more reason=connect_rate last=127.0.0.2:");
}

TEST(keys_past_the_burst_are_slowed_and_none_is_lost)
{
    enum { BURST = 1000, EXTRA = 100 };
    struct gloamd *gloamd = START("limits.keys_per_second=200");
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    operator_play(client, "Hall");
    long turns = operator_metric(gloamd, "turns_total");
    char keys[BURST + EXTRA];
    memset(keys, '.', sizeof keys);
    int64_t before = clock_microseconds();
    client_send(client, keys, sizeof keys);
    operator_step(client);
    ck_assert_int_ge(clock_microseconds() - before, MICROSECONDS_PER_SECOND * 2 / 5);
    ck_assert_int_eq(operator_metric(gloamd, "turns_total") - turns, BURST + EXTRA + 1);
    operator_stop(gloamd);
}

TEST(registrations_per_hour_refuses_the_next)
{
    struct gloamd *gloamd = START("limits.registrations_per_hour=1");
    visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    struct client *client = visit(gloamd, CLIENT_SOCKET);
    client_type(client, "rBob\r" PASSWORD "\r" PASSWORD "\r");
    client_await(client, "Too many accounts");
    ck_assert_uint_eq(json_array_size(operator_json("users")), 1);
    operator_stop(gloamd);
}

TEST(each_timeout_closes_its_own_kind_of_session)
{
    struct gloamd *gloamd =
        START("limits.login_timeout=1s", "limits.lobby_timeout=2s", "limits.idle_timeout=3s");
    struct client *player = visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(player, "Hall");
    operator_step(player);
    struct client *loiterer = visit(gloamd, CLIENT_SOCKET);
    client_type(loiterer, "?");
    struct peer *silent = enter_from("127.0.0.1", gloamd);
    struct peer *stalled_handshake = operator_connect("127.0.0.1", gloamd->ssh_port);

    REQUIRE_TEXT(operator_last_words(silent), "No key was pressed in time");
    operator_last_words(stalled_handshake);
    client_await(loiterer, "idle for too long in the lobby");
    client_await(player, "You were idle for too long. Your game is kept.");
    ck_assert_int_eq(gloamd_count_log(gloamd, "closed: login timeout"), 2);
    player = visit_and_log_in(gloamd, CLIENT_SOCKET, "Ann");
    operator_play(player, "Hall");
    track_await_position(player, 1);
    operator_stop(gloamd);
}

static struct gloamd *start_after(const char *shell_command)
{
    char *script = xasprintf("%s; exec \"$@\"", shell_command);
    struct words usual = gloamd_command(WORDS(operator_write_world("Hall"), WITH_METRICS));
    struct words command = {0};
    words_add(&command, WORDS("sh", "-c", script, "sh"));
    words_add(&command, usual.list);
    struct gloamd *gloamd = gloamd_start_command(command.list, NULL);
    free(script);
    return gloamd;
}

TEST(the_soft_limit_is_raised_and_the_hard_one_bounds_the_sessions)
{
    struct gloamd *gloamd = start_after("ulimit -n 600; ulimit -S -n 64");
    struct rlimit limit;
    ck_assert_int_eq(prlimit(gloamd->process, RLIMIT_NOFILE, NULL, &limit), 0);
    ck_assert_uint_eq(limit.rlim_cur, 600);
    ck_assert_int_gt(operator_metric(gloamd, "session_limit"), 300);
    ck_assert_int_lt(operator_metric(gloamd, "session_limit"), 600);
    gloamd_await_log(gloamd, "only 600 descriptors");
    operator_stop(gloamd);
}

TEST(out_of_descriptors_it_pauses_without_spinning_and_recovers)
{
    enum { WATCHED_MICROSECONDS = 300000 };
    struct gloamd *gloamd = START(NULL);
    struct client *player = visit(gloamd, CLIENT_SOCKET);
    operator_play(player, "Hall");
    struct rlimit usual;
    ck_assert_int_eq(prlimit(gloamd->process, RLIMIT_NOFILE, NULL, &usual), 0);
    struct rlimit none = {STDERR_FILENO + 1, usual.rlim_max};
    ck_assert_int_eq(prlimit(gloamd->process, RLIMIT_NOFILE, &none, NULL), 0);

    struct peer *waiting = operator_connect("127.0.0.1", gloamd->telnet_port);
    operator_connect("127.0.0.1", gloamd->metrics_port);
    pid_t asking = process_start(
        WORDS(test_build_path("gloamctl"), "-s", test_scratch_path("state/control"), "status"),
        &(struct process_options){0});
    operator_step(player);
    int64_t used = gloamd_processor_microseconds(gloamd);
    for (int64_t end = clock_microseconds() + WATCHED_MICROSECONDS; deadline_pause(end);)
        continue;
    ck_assert_int_lt(gloamd_processor_microseconds(gloamd) - used, WATCHED_MICROSECONDS / 10);

    ck_assert_int_eq(prlimit(gloamd->process, RLIMIT_NOFILE, &usual, NULL), 0);
    peer_await(waiting, "Welcome");
    ck_assert_int_eq(process_wait(asking), 0);
    ck_assert_int_gt(operator_metric(gloamd, "refusals_total{reason=\"descriptors\"}"), 0);
    operator_stop(gloamd);
}

/* In /proc/net/tcp, a connection in state 01 whose timer is of kind 02 has keepalive running. */
static bool has_keepalive(int port)
{
    char *pattern = xasprintf(": 0100007F:%04X [0-9A-F:]* 01 [0-9A-F:]* 02:", (unsigned)port);
    bool found = RUN("grep", "-q", pattern, "/proc/net/tcp").status == 0;
    free(pattern);
    return found;
}

TEST(keepalive_watches_for_dead_peers)
{
    struct gloamd *gloamd = START(NULL);
    enter_from("127.0.0.1", gloamd);
    peer_await(operator_connect("127.0.0.1", gloamd->ssh_port), "SSH-2.0");
    for (int64_t deadline = deadline_start();
         !has_keepalive(gloamd->telnet_port) || !has_keepalive(gloamd->ssh_port);)
        REQUIRE(deadline_pause(deadline), "no keepalive timer runs");
    operator_stop(gloamd);
}

static struct peer *send_header(const char *from, const struct gloamd *gloamd,
                                const char *real_address)
{
    struct peer *peer = operator_connect(from, gloamd->telnet_port);
    dprintf(peer->descriptor, "PROXY TCP6 %s ::1 40000 23\r\n", real_address);
    return peer;
}

TEST(limits_go_by_the_address_in_a_proxy_header_but_only_from_a_proxy)
{
    struct gloamd *gloamd =
        START("telnet.proxy_from=127.0.8.0/24", "limits.sessions_per_address=1");
    peer_await(send_header("127.0.8.1", gloamd, "2001:db8::1"), "Welcome");
    gloamd_await_log(gloamd, " [2001:db8::1]:40000 connected");
    REQUIRE_TEXT(operator_last_words(send_header("127.0.8.2", gloamd, "2001:db8::2")), "Too many");
    peer_await(send_header("127.0.8.1", gloamd, "2001:db8:1::1"), "Welcome");

    operator_last_words(send_header("127.0.8.1", gloamd, "nonsense"));
    ck_assert_int_eq(operator_metric(gloamd, "refusals_total{reason=\"proxy_header\"}"), 1);

    send_header("127.0.9.1", gloamd, "2001:db8:2::1");
    gloamd_await_log(gloamd, " 127.0.9.1:");
    ck_assert_int_eq(gloamd_count_log(gloamd, "2001:db8:2::1"), 0);
    operator_stop(gloamd);
}

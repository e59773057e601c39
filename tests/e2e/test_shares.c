/* What one address or client takes of a listener, a queue or the log leaves enough for the rest. */
#include "base/local_socket.h"
#include "e2e/operator.h"
#include "net/net.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static struct gloamd *start_in_shell(const char *script, const char *const *settings)
{
    struct words usual = gloamd_command(settings);
    struct words command = {0};
    words_add(&command, WORDS("bash", "-c", script, "bash"));
    words_add(&command, usual.list);
    return gloamd_start_command(command.list, NULL);
}

TEST(idle_clients_of_the_metrics_port_keep_out_neither_players_nor_a_scrape)
{
    enum { IDLE = 220 };
    struct gloamd *gloamd = start_in_shell("ulimit -n 128; exec \"$@\"", WORDS(WITH_METRICS));
    struct peer idle[IDLE];
    for (int i = 0; i < IDLE; i++)
        idle[i] = peer_connect(gloamd->metrics_port, NULL);
    REQUIRE_TEXT(operator_fetch(gloamd, "/healthz"), " 200 ");
    visit(gloamd, CLIENT_SOCKET);
    ck_assert_int_eq(gloamd_count_log(gloamd, "not accepting"), 0);
    for (int i = 0; i < IDLE; i++)
        peer_close(&idle[i]);
    operator_stop(gloamd);
}

TEST(silent_clients_of_the_control_socket_give_way)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    struct peer *silent[20];
    for (size_t i = 0; i < COUNT_OF(silent); i++) {
        int descriptor = local_socket_connect(test_scratch_path("state/control"));
        ck_assert_int_eq(fcntl(descriptor, F_SETFL, O_NONBLOCK), 0);
        silent[i] = operator_keep((struct peer){.descriptor = descriptor});
    }
    CONTROL(0, "status");
    peer_read(silent[0]);
    ck_assert(silent[0]->closed);
    operator_stop(gloamd);
}

TEST(a_flood_of_refusals_hides_no_other_address_and_drops_none_of_its_connections)
{
    struct gloamd *gloamd =
        TRACK_START("limits.connects_per_minute=1", "telnet.proxy_from=127.0.8.1");
    struct peer *slow = operator_connect("127.0.8.1", gloamd->telnet_port);
    struct peer flood[2 * NET_SPARE_DESCRIPTORS];
    for (size_t i = 0; i < COUNT_OF(flood); i++)
        flood[i] = peer_connect_from("127.0.0.2", gloamd->telnet_port);
    peer_await(&flood[COUNT_OF(flood) - 1], "too often");
    dprintf(slow->descriptor, "PROXY TCP4 127.0.0.3 127.0.0.1 1 2\r\n");
    peer_await(slow, "Welcome");
    operator_connect("127.0.0.3", gloamd->telnet_port);
    gloamd_await_log(gloamd, "refused telnet 127.0.0.3:");
    for (size_t i = 0; i < COUNT_OF(flood); i++)
        peer_close(&flood[i]);
    operator_stop(gloamd);
}

TEST(a_classroom_gets_in_after_taken_names_and_slips)
{
    enum { PUPILS = 30, SLIPS = 7 };
    struct gloamd *gloamd = TRACK_START(NULL);
    visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    struct peer *pupils[PUPILS];
    for (int i = 0; i < PUPILS; i++) {
        struct peer *peer = operator_connect("127.0.0.2", gloamd->telnet_port);
        dprintf(peer->descriptor,
                i < SLIPS ? "lAnn\rslip\r" : "rAnn\r" PASSWORD "\r" PASSWORD "\r");
        pupils[i] = operator_connect("127.0.0.2", gloamd->telnet_port);
    }
    gloamd_await_log_count(gloamd, "name taken name=Ann", PUPILS - SLIPS);
    gloamd_await_log_count(gloamd, "login failed name=Ann", SLIPS);
    for (int i = 0; i < PUPILS; i++)
        dprintf(pupils[i]->descriptor, "lAnn\r" PASSWORD "\r");
    gloamd_await_log_count(gloamd, "login by password", PUPILS);
    operator_stop(gloamd);
}

TEST(what_fail2ban_needs_is_logged_at_any_level)
{
    struct gloamd *gloamd = TRACK_START("limits.connects_per_minute=1");
    const char *path = test_scratch_path("usual.conf");
    RUN("sh", "-c", "printf '[server]\\nlog_level = error\\n' >>\"$0\"", path);
    CONTROL(0, "reload");
    dprintf(operator_connect("127.0.0.2", gloamd->telnet_port)->descriptor, "lAnn\rwrong\r");
    gloamd_await_log(gloamd, " login failed name=?\n");
    operator_connect("127.0.0.2", gloamd->telnet_port);
    gloamd_await_log(gloamd, "Z refused telnet 127.0.0.2:");
    ck_assert_int_eq(gloamd_count_log(gloamd, "connected"), 0);
    operator_stop(gloamd);
}

TEST_LOOP(a_missing_proxy_header_is_logged_and_told, 2)
{
    struct gloamd *gloamd = TRACK_START("telnet.proxy_from=127.0.8.1");
    struct peer *peer = operator_connect("127.0.8.1", gloamd->telnet_port);
    if (iteration == 1)
        peer_send(peer, BYTES("hello"));
    REQUIRE_TEXT(operator_last_words(peer), "PROXY header was expected");
    gloamd_await_log(gloamd, "warning: no valid PROXY header came from 127.0.8.1:");
    operator_stop(gloamd);
}

TEST_LOOP(a_proxy_header_from_an_unlisted_address_is_logged, 2)
{
    struct gloamd *gloamd = TRACK_START(NULL);
    /* Over SSH the header is there before the accept, and over telnet it comes after. */
    if (iteration == 1)
        kill(gloamd->process, SIGSTOP);
    struct peer *peer =
        operator_connect("127.0.8.1", iteration == 0 ? gloamd->telnet_port : gloamd->ssh_port);
    if (iteration == 0)
        peer_await(peer, "Welcome");
    peer_send(peer, BYTES("PROXY TCP4 127.0.0.3 127.0.0.1 1 2\r\n"));
    kill(gloamd->process, SIGCONT);
    gloamd_await_log(gloamd,
                     iteration == 0 ? "is not in telnet.proxy_from" : "is not in ssh.proxy_from");
    operator_stop(gloamd);
}

#ifdef HAVE_SYSTEMD
TEST_LOOP(a_listen_key_that_a_passed_socket_overrules_is_warned_of, 2)
{
    int port = 0;
    int descriptor = operator_listen(&port);
    ck_assert_int_eq(fcntl(descriptor, F_SETFD, 0), 0);
    char *script =
        xasprintf("LISTEN_PID=$$ LISTEN_FDS=1 LISTEN_FDNAMES=telnet exec \"$@\" 3<&%d", descriptor);
    char *setting = xasprintf("telnet.listen=127.0.0.%d:%d", 1 + iteration, port);
    struct gloamd *gloamd = start_in_shell(script, WORDS(setting));
    CONTROL(0, "reload");
    ck_assert_int_eq(gloamd_count_log(gloamd, "telnet.listen is ignored"), 2 * iteration);
    operator_stop(gloamd);
    close(descriptor);
    free(script);
    free(setting);
}
#endif

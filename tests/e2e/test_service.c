/* With the programs that surround a real server. These need root. */
#include "e2e/operator.h"

#include <net/if.h>
#include <pwd.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char *succeed(const char *const *arguments)
{
    struct outcome outcome = process_run(arguments);
    REQUIRE(outcome.status == 0, "%s ended with %d:\n%s%s", arguments[0], outcome.status,
            outcome.output, outcome.errors);
    return outcome.output;
}

static int free_port(void)
{
    int port = 0;
    close(operator_listen(&port));
    return port;
}

static struct peer *connect_when_open(const char *from, int port)
{
    struct peer peer;
    for (int64_t deadline = deadline_start(); (peer = peer_connect_from(from, port)).closed;)
        REQUIRE(deadline_pause(deadline), "nobody listens on port %d", port);
    return operator_keep(peer);
}

static void play_through(const struct gloamd *gloamd, enum client_kind kind, int port)
{
    struct client *client = CLIENT_OPEN(gloamd, .kind = kind, .port = port);
    client_await(client, LOBBY_OF_GUEST);
    operator_play(client, "Hall");
    operator_step(client);
}

TEST(promtool_accepts_the_metrics)
{
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"), WITH_METRICS);
    play_through(gloamd, CLIENT_TELNET, 0);
    const char *body = strstr(operator_fetch(gloamd, "/metrics"), "# HELP");
    ck_assert_ptr_nonnull(body);
    succeed(WORDS("sh", "-c", "promtool check metrics <\"$0\"", test_write_file("metrics", body)));
    operator_stop(gloamd);
}

static const char *addresses_to_ban(const char *log)
{
    const char *filter = test_scratch_path("fail2ban/filter.d/gloamd.conf");
    test_write_file("fail2ban/filter.d/common.conf",
                    test_read_file("/etc/fail2ban/filter.d/common.conf"));
    test_write_file("fail2ban/filter.d/gloamd.conf",
                    test_read_file(test_source_path("etc/fail2ban/gloamd.conf")));
    return succeed(WORDS("fail2ban-regex", "--out", "ip", log, filter));
}

static void connect_as_browser(struct gloamd *gloamd, const char *from)
{
    static const char announcement[] = "listening web 127.0.0.1:";
    long port = strtol(strstr(gloamd_log(gloamd), announcement) + strlen(announcement), NULL, 10);
    struct peer *browser = operator_connect(from, (int)port);
    dprintf(browser->descriptor,
            "GET /socket?protocol=1 HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
}

TEST(fail2ban_finds_the_guilty_and_only_them)
{
    struct gloamd *gloamd =
        GLOAMD_START(operator_write_world("Hall"), "telnet.proxy_from=127.0.8.1",
                     "limits.connects_per_minute=1", "web.listen=127.0.0.1:0");
    visit_and_register(gloamd, CLIENT_SOCKET, "Ann");
    struct peer *guesser = operator_connect("127.0.8.1", gloamd->telnet_port);
    dprintf(guesser->descriptor, "PROXY TCP6 2001:db8::7 ::1 1 2\r\nlAnn\rwrong\r");
    gloamd_await_log(gloamd, "login failed");
    peer_await(operator_connect("127.0.0.5", gloamd->telnet_port), "Welcome");
    operator_last_words(operator_connect("127.0.0.5", gloamd->telnet_port));
    peer_await(operator_connect("127.0.0.6", gloamd->telnet_port), "Welcome");
    connect_as_browser(gloamd, "127.0.0.6");
    gloamd_await_log(gloamd, "refused web");
    CONTROL(0, "wall", "session 1 192.0.2.9:1 login failed name=framed");
    ck_assert_str_eq(addresses_to_ban(gloamd->log_path), "2001:db8::7\n127.0.0.5\n127.0.0.6\n");

    /* The same lines in the form that journalctl prints. */
    const char *journal =
        succeed(WORDS("sed", "-E", "s/^([^ ]+)Z/\\1+0000 host gloamd[7]:/", gloamd->log_path));
    ck_assert_str_eq(addresses_to_ban(test_write_file("journal", journal)),
                     "2001:db8::7\n127.0.0.5\n127.0.0.6\n");
    operator_stop(gloamd);
}

TEST_LOOP(behind_haproxy_the_real_address_is_seen, 2)
{
    struct gloamd *gloamd = GLOAMD_START(operator_write_world("Hall"),
                                         "telnet.proxy_from=127.0.8.1", "ssh.proxy_from=127.0.8.1");
    const char *version = iteration == 0 ? "send-proxy" : "send-proxy-v2";
    int telnet = free_port();
    int ssh = free_port();
    char *settings =
        xasprintf("global\nmaxconn 50\n"
                  "defaults\nmode tcp\nsource 127.0.8.1\n"
                  "timeout connect 1m\ntimeout client 1m\ntimeout server 1m\n"
                  "listen ssh\nbind 127.0.0.1:%d\nserver s 127.0.0.1:%d %s\n"
                  "listen telnet\nbind 127.0.0.1:%d\nserver s 127.0.0.1:%d %s\n",
                  ssh, gloamd->ssh_port, version, telnet, gloamd->telnet_port, version);
    pid_t haproxy =
        process_start(WORDS("haproxy", "-db", "-f", test_write_file("haproxy", settings)),
                      &(struct process_options){0});
    free(settings);

    struct peer *player = connect_when_open("127.0.9.1", telnet);
    peer_await(player, "Welcome");
    play_through(gloamd, CLIENT_TELNET, telnet);
    play_through(gloamd, CLIENT_SSH, ssh);
    CONTROL(0, "ban", "127.0.9.1");
    REQUIRE_TEXT(operator_last_words(player), "banned");
    REQUIRE_TEXT(operator_last_words(operator_connect("127.0.9.1", ssh)), "banned");
    gloamd_await_log(gloamd, "refused ssh 127.0.9.1:");
    ck_assert_uint_eq(json_array_size(operator_json("who")), 2);
    ck_assert_int_eq(gloamd_count_log(gloamd, "127.0.8.1"), 0);
    kill(haproxy, SIGKILL);
    operator_stop(gloamd);
}

/* systemd-socket-activate starts the daemon only when the first client comes. */
static struct gloamd *activate(const char *names, const int ports[2], const char *setting)
{
    char *first = xasprintf("127.0.0.1:%d", ports[0]);
    char *second = xasprintf("127.0.0.1:%d", ports[1]);
    char *knock = xasprintf("until : <>/dev/tcp/127.0.0.1/%d; do sleep 0.01; done", ports[0]);
    process_start(WORDS("bash", "-c", knock), &(struct process_options){0});
    struct words usual = gloamd_command(WORDS(operator_write_world("Hall"), setting));
    struct words command = {0};
    words_add(&command, WORDS("systemd-socket-activate", "-l", first, "-l", second, names));
    words_add(&command, usual.list);
    struct gloamd *gloamd = gloamd_start_command(command.list, NULL);
    free(first);
    free(second);
    free(knock);
    return gloamd;
}

TEST(inherited_sockets_go_by_their_names_and_outlast_a_reload)
{
    const int ports[] = {free_port(), free_port()};
    struct gloamd *gloamd = activate("--fdname=ssh:telnet", ports, "telnet.listen=off");
    ck_assert_int_eq(gloamd->ssh_port, ports[0]);
    ck_assert_int_eq(gloamd->telnet_port, ports[1]);
    CONTROL(0, "reload");
    play_through(gloamd, CLIENT_SSH, 0);
    play_through(gloamd, CLIENT_TELNET, 0);
    ck_assert_int_eq(gloamd_count_log(gloamd, " listening "), 2);
    operator_stop(gloamd);
}

TEST(a_socket_with_another_name_goes_by_its_address)
{
    const int ports[] = {free_port(), free_port()};
    char *setting = xasprintf("telnet.listen=127.0.0.1:%d", ports[0]);
    struct gloamd *gloamd = activate("--fdname=other:metrics", ports, setting);
    free(setting);
    play_through(gloamd, CLIENT_TELNET, ports[0]);
    ck_assert_int_eq(operator_metric(gloamd, "games"), 1);
    operator_stop(gloamd);
}

/* Where a port that is open to every address is still out of anybody else's reach. */
static void enter_own_network(void)
{
    REQUIRE(unshare(CLONE_NEWNET) == 0, "this test needs root");
    int handle = socket(AF_INET, SOCK_DGRAM, 0);
    struct ifreq loopback = {.ifr_name = "lo", .ifr_flags = IFF_UP};
    ck_assert_int_eq(ioctl(handle, SIOCSIFFLAGS, &loopback), 0);
    close(handle);
}

static const char *configure_hosts(const char *host, int ssh_port)
{
    char *text = xasprintf("[server]\nmaps_dir = maps\nstate_dir = state\n"
                           "[telnet]\nlisten = %s:23\n[ssh]\nlisten = %s:%d\n"
                           "[metrics]\nlisten = %s:9323\n",
                           host, host, ssh_port, host);
    const char *path = test_write_file("gloamd.conf", text);
    free(text);
    return path;
}

static void check_ports(const struct gloamd *gloamd, const char *listening)
{
    REQUIRE_TEXT(CONTROL(0, "status"), listening);
    play_through(gloamd, CLIENT_TELNET, 0);
    play_through(gloamd, CLIENT_SSH, 0);
    REQUIRE_TEXT(operator_fetch(gloamd, "/healthz"), " 200 ");
}

TEST(ports_are_opened_to_the_public_and_closed_again_all_or_nothing)
{
    enter_own_network();
    operator_write_world("Hall");
    struct gloamd *gloamd = gloamd_start_command(
        WORDS(test_build_path("gloamd"), "-c", configure_hosts("127.0.0.1", 22)), NULL);
    int taken = 0;
    operator_listen(&taken);
    configure_hosts("0.0.0.0", taken);
    REQUIRE_TEXT(CONTROL(1, "reload"), "Address already in use");
    check_ports(gloamd, "telnet 127.0.0.1:23");

    configure_hosts("0.0.0.0", 22);
    CONTROL(0, "reload");
    gloamd_await_log(gloamd, "listening metrics 0.0.0.0:9323");
    check_ports(gloamd, "telnet 0.0.0.0:23");

    configure_hosts("127.0.0.1", 22);
    CONTROL(0, "reload");
    check_ports(gloamd, "ssh 127.0.0.1:22");
    ck_assert_int_eq(gloamd_count_log(gloamd, " closed: "), 0);
    operator_stop(gloamd);
}

static struct outcome control_as(uid_t user, gid_t group)
{
    /* The build folder may be out of that user's reach. */
    const char *program = test_scratch_path("gloamctl");
    succeed(WORDS("cp", test_build_path("gloamctl"), program));
    char *uid = xasprintf("--reuid=%u", user);
    char *gid = xasprintf("--regid=%u", group);
    struct outcome outcome = RUN("setpriv", uid, gid, "--clear-groups", program, "-s",
                                 test_scratch_path("state/control"), "status");
    free(uid);
    free(gid);
    return outcome;
}

TEST(root_is_dropped_for_good_and_only_the_group_may_administer)
{
    REQUIRE(geteuid() == 0, "this test needs root");
    const struct passwd *nobody = getpwnam("nobody");
    ck_assert_ptr_nonnull(nobody);
    const char *maps = operator_write_world("Hall");
    struct words command = gloamd_command(WORDS(maps, "server.user=nobody"));
    succeed(WORDS("chmod", "-R", "a+rX", test_scratch_path("")));
    succeed(WORDS("chmod", "a+x", test_scratch_path("..")));
    struct gloamd *gloamd = gloamd_start_command(command.list, NULL);
    operator_play(visit_and_register(gloamd, CLIENT_SOCKET, "Ann"), "Hall");
    CONTROL(0, "reload");

    char *script = xasprintf("grep -hE '^(Uid|Gid|Groups|CapPrm):' /proc/%d/task/*/status | "
                             "tr -s '\\t ' '\\n' | grep -vx '.*:' | sort -u",
                             (int)gloamd->process);
    char *only = xasprintf("0000000000000000\n%u\n", nobody->pw_uid);
    ck_assert_str_eq(succeed(WORDS("sh", "-c", script)), only);
    ck_assert_str_eq(succeed(WORDS("find", test_scratch_path("state"), "!", "-user", "nobody")),
                     "");
    ck_assert_str_eq(
        succeed(WORDS("find", test_scratch_path("state"), "-type", "f", "-perm", "/007")), "");
    ck_assert_int_eq(control_as(1, nobody->pw_gid).status, 0);
    REQUIRE_TEXT(control_as(1, 1).errors, "Permission denied");
    free(script);
    free(only);
    operator_stop(gloamd);
}

TEST(root_that_is_kept_is_warned_of_and_a_wrong_user_stops_the_start)
{
    REQUIRE(geteuid() == 0, "this test needs root");
    struct gloamd *gloamd = GLOAMD_START(NULL);
    gloamd_await_log(gloamd, "warning: running as root");
    operator_stop(gloamd);
    struct outcome unknown = process_run(gloamd_command(WORDS("server.user=no-such-user")).list);
    ck_assert_int_eq(unknown.status, 1);
    REQUIRE_TEXT(unknown.errors, "expected a user of this system");
    struct outcome shut_out = process_run(gloamd_command(WORDS("server.user=nobody")).list);
    ck_assert_int_eq(shut_out.status, 1);
    REQUIRE_TEXT(shut_out.errors, "cannot use the state folder");
}

TEST(a_check_by_root_reads_the_files_as_the_configured_user)
{
    REQUIRE(geteuid() == 0, "this test needs root");
    struct words command =
        gloamd_command(WORDS(operator_write_world("Hall"), "server.user=nobody"));
    words_add(&command, WORDS("-t"));
    succeed(WORDS("chmod", "-R", "a+rX", test_scratch_path("")));
    succeed(WORDS("chmod", "a+x", test_scratch_path("..")));
    succeed(command.list);
    succeed(
        WORDS("find", test_scratch_path("maps"), "-type", "f", "-exec", "chmod", "600", "{}", "+"));
    struct outcome outcome = process_run(command.list);
    ck_assert_int_eq(outcome.status, 1);
    REQUIRE_TEXT(outcome.errors, "Permission denied");
}

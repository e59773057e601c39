#include "base/clock.h"
#include "net/host_key.h"
#include "net/server.h"
#include "net/socket.h"

#include <event2/event.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static struct address address_of(const char *host, int port)
{
    struct address address;
    char *text = xasprintf("%s:%d", host, port);
    ck_assert(address_parse(text, &address));
    free(text);
    return address;
}

/* Turns SSH off. Returns the errors, valid until the next call. */
static const char *listen_for_telnet(const struct address *addresses, size_t count)
{
    static struct diagnostics diagnostics;
    diagnostics_free(&diagnostics);
    struct listener_wanted wanted[2];
    ck_assert_uint_le(count, COUNT_OF(wanted));
    for (size_t i = 0; i < count; i++)
        wanted[i] = server_wanted(TRANSPORT_TELNET, addresses[i]);
    bool listening = listener_set_update(net_listener_set(server.net), wanted, count, &diagnostics);
    ck_assert(listening == (diagnostics.errors == 0));
    return buffer_text(&diagnostics.text);
}

static void require_service(int port)
{
    int started = server.started;
    struct peer peer = peer_connect(port, server_turn);
    SERVER_AWAIT(server.started > started);
    peer_close(&peer);
}

TEST(listeners_come_and_go_while_those_that_stay_keep_their_port)
{
    server_start(NULL);
    int port = server_port(TRANSPORT_TELNET);
    struct secure_peer ssh = server_ssh();
    server_start_shell(&ssh);
    struct address twice[] = {address_of("127.0.0.1", 0), address_of("127.0.0.1", 0)};
    ck_assert_str_eq(listen_for_telnet(twice, 2), "");
    ck_assert_int_eq(server_port(TRANSPORT_TELNET), port);
    ck_assert_ptr_null(net_listener(server.net, TRANSPORT_SSH, 0));
    server_write("still here");
    secure_peer_await(&ssh, "still here");
    require_service(net_listener(server.net, TRANSPORT_TELNET, 1)->port);
    secure_peer_close(&ssh);
    server_stop();
}

TEST(a_port_in_use_is_named_and_nothing_changes)
{
    server_start(NULL);
    struct address wanted[] = {address_of("127.0.0.2", 0), address_of("127.0.0.1", 0)};
    int holder = socket_listen(&wanted[1]);
    wanted[1] = socket_address(holder);
    char text[ADDRESS_TEXT_SIZE];
    REQUIRE_TEXT(listen_for_telnet(wanted, 2), address_to_text(&wanted[1], text));
    ck_assert_ptr_nonnull(net_listener(server.net, TRANSPORT_SSH, 0));
    ck_assert_ptr_null(net_listener(server.net, TRANSPORT_TELNET, 1));
    require_service(server_port(TRANSPORT_TELNET));
    close(holder);
    server_stop();
}

TEST(a_port_can_pass_from_one_listener_to_another_or_stay_if_that_fails)
{
    server_start(NULL);
    struct address fixed = address_of("127.0.0.1", server_port(TRANSPORT_TELNET));
    ck_assert_str_eq(listen_for_telnet(NULL, 0), "");
    ck_assert_str_eq(listen_for_telnet(&fixed, 1), "");
    struct diagnostics diagnostics = {0};
    struct listener_wanted for_ssh[] = {server_wanted(TRANSPORT_SSH, fixed),
                                        server_wanted(TRANSPORT_SSH, fixed)};
    ck_assert(!listener_set_update(net_listener_set(server.net), for_ssh, 2, &diagnostics));
    require_service(fixed.port);
    ck_assert(listener_set_update(net_listener_set(server.net), for_ssh, 1, &diagnostics));
    struct peer peer = peer_connect(fixed.port, server_turn);
    peer_await(&peer, "SSH-2.0-");
    peer_close(&peer);
    diagnostics_free(&diagnostics);
    server_stop();
}

TEST(an_inherited_socket_takes_the_place_of_the_configured_addresses)
{
    server_start(NULL);
    struct diagnostics diagnostics = {0};
    struct address any_port = address_of("127.0.0.1", 0);
    int inherited = socket_listen(&any_port);
    int port = socket_address(inherited).port;
    ck_assert(listener_set_adopt(net_listener_set(server.net),
                                 net_service(server.net, TRANSPORT_TELNET), inherited,
                                 &diagnostics));
    ck_assert(!listener_set_adopt(net_listener_set(server.net),
                                  net_service(server.net, TRANSPORT_SSH),
                                  socket(AF_INET, SOCK_DGRAM, 0), &diagnostics));
    REQUIRE_TEXT(buffer_text(&diagnostics.text), "passed for ssh");
    struct address other = address_of("127.0.0.2", 0);
    ck_assert_str_eq(listen_for_telnet(&other, 1), "");
    ck_assert_int_eq(server_port(TRANSPORT_TELNET), port);
    ck_assert_ptr_null(net_listener(server.net, TRANSPORT_TELNET, 1));
    require_service(port);
    diagnostics_free(&diagnostics);
    server_stop();
}

TEST(out_of_descriptors_it_waits_without_spinning_and_recovers)
{
    server_start(NULL);
    struct peer peer = server_telnet();
    struct rlimit usual;
    getrlimit(RLIMIT_NOFILE, &usual);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, usual.rlim_max});
    int passes = 0;
    for (; net_counters(server.net)->accept_pauses < 3; passes++)
        event_base_loop(server.loop, EVLOOP_ONCE);
    int64_t paused_at = clock_microseconds();
    setrlimit(RLIMIT_NOFILE, &usual);
    ck_assert_int_le(passes, 3);
    SERVER_AWAIT(server.started == 1);
    ck_assert_int_gt(clock_microseconds() - paused_at, 10 * 1000);
    peer_close(&peer);
    server_stop();
}

struct seats {
    int taken, limit, times_full;
};

static void take_seat(void *context, int descriptor, const struct address *peer)
{
    (void)peer;
    ((struct seats *)context)->taken++;
    close(descriptor);
}

static bool seats_are_full(void *context)
{
    struct seats *seats = context;
    seats->times_full += seats->taken == seats->limit;
    return seats->taken == seats->limit;
}

TEST(clients_of_a_full_service_wait_until_it_has_room)
{
    server_start(NULL);
    struct seats seats = {.limit = 1};
    struct listener_service service = {
        .name = "seats", .context = &seats, .accept = take_seat, .is_full = seats_are_full};
    struct address any_port = address_of("127.0.0.1", 0);
    int descriptor = socket_listen(&any_port);
    struct listener *listener = listener_new(server.loop, &service, descriptor);
    struct peer first = peer_connect(socket_address(descriptor).port, server_turn);
    struct peer second = peer_connect(socket_address(descriptor).port, server_turn);
    SERVER_AWAIT(seats.times_full >= 2);
    ck_assert_int_eq(seats.taken, 1);
    seats.limit = 2;
    SERVER_AWAIT(seats.taken == 2);
    peer_close(&first);
    peer_close(&second);
    listener_free(listener);
    server_stop();
}

TEST(the_host_key_is_made_once_and_kept_private)
{
    struct diagnostics diagnostics = {0};
    const char *path = test_scratch_path("key");
    umask(0);
    ck_assert(host_key_create(path, &diagnostics));
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    ck_assert_uint_eq(status.st_mode & ALLPERMS, 0600);
    const char *first = test_read_file(path);
    ck_assert(host_key_create(path, &diagnostics) && host_key_check(path, &diagnostics));
    ck_assert_str_eq(test_read_file(path), first);
    ck_assert_str_eq(buffer_text(&diagnostics.text), "");
}

TEST(only_a_plain_ed25519_host_key_is_taken)
{
    static const struct {
        const char *type, *passphrase;
        bool usable;
    } keys[] = {{"ed25519", "", true}, {"ed25519", "secret", false}, {"ecdsa", "", false}};
    struct diagnostics diagnostics = {0};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *path = process_scratch_file("key");
        RUN("ssh-keygen", "-q", "-a1", "-t", keys[i].type, "-N", keys[i].passphrase, "-f", path);
        ck_assert(host_key_check(path, &diagnostics) == keys[i].usable);
    }
    ck_assert(!host_key_check(test_write_file("empty", ""), &diagnostics));
    REQUIRE_TEXT(buffer_text(&diagnostics.text), "empty: not a usable SSH host key");
    ck_assert(!host_key_create(test_scratch_path("no/folder"), &diagnostics));
    REQUIRE_TEXT(buffer_text(&diagnostics.text), "folder: cannot make the SSH host key");
    diagnostics_free(&diagnostics);
}

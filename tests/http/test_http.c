#include "base/clock.h"
#include "base/loop.h"
#include "http/http.h"
#include "net/socket.h"
#include "support/peer.h"
#include "support/test.h"

#include <event2/event.h>
#include <signal.h>
#include <stdlib.h>

#define GET "GET /page HTTP/1.1\r\nHost: here\r\n\r\n"

enum { CLIENTS_MAX = 3, SHARE = 2, NEVER = 1000 * MICROSECONDS_PER_SECOND };

static struct event_base *loop;
static struct http *http;
static struct listener *listener;
static int port;
static int served;

static void serve(void *context, const struct http_request *request, struct http_response *response)
{
    const char *path = request->path;
    (void)context;
    served++;
    buffer_printf(&response->body, "%*s.", strcmp(path, "/large") == 0 ? 100000 : 0, path);
}

static void turn(void)
{
    event_base_loop(loop, EVLOOP_NONBLOCK | EVLOOP_ONCE);
}

static void start(int64_t deadline)
{
    signal(SIGPIPE, SIG_IGN);
    loop = loop_new();
    http =
        http_new(loop, &(struct http_options){"test", serve, NULL, CLIENTS_MAX, SHARE, deadline});
    struct address address;
    ck_assert(address_parse("127.0.0.1:0", &address));
    int descriptor = socket_listen(&address);
    port = socket_address(descriptor).port;
    listener = listener_new(loop, http_service(http), descriptor);
}

static void stop(struct peer *peers, size_t count)
{
    listener_free(listener);
    http_free(http);
    event_base_free(loop);
    for (size_t i = 0; i < count; i++)
        peer_close(&peers[i]);
}

static struct peer connect_from(const char *host)
{
    struct peer peer = peer_connect_from(host, port);
    peer.meanwhile = turn;
    return peer;
}

static void fetch(struct peer *peer)
{
    buffer_clear(&peer->received);
    peer_send(peer, BYTES(GET));
    peer_await(peer, "\r\n\r\n/page.");
}

TEST(each_request_gets_its_status)
{
    char *huge = xasprintf("GET / HTTP/1.0\r\nX: %020000d\r\n\r\n", 0);
    const char *const cases[][2] = {
        {"GET /a%20b?c=d HTTP/1.0\r\n\r\n", "\r\n\r\n/a b."},
        {"HEAD /page HTTP/1.0\r\n\r\n", "Content-Length: 6\r\n"},
        {"POST /page HTTP/1.0\r\n\r\n", " 405 "},
        {"GET /page HTTP/1.0\r\nContent-Length: 999999999\r\n\r\n", " 413 "},
        {huge, " 431 "},
    };
    start(NEVER);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct peer peer = connect_from("127.0.0.1");
        peer_send(&peer, cases[i][0], strlen(cases[i][0]));
        peer_await_close(&peer);
        REQUIRE_TEXT(buffer_text(&peer.received), cases[i][1]);
        ck_assert(!peer_has(&peer, "/page."));
        peer_close(&peer);
    }
    ck_assert_int_eq(served, 2);
    free(huge);
    stop(NULL, 0);
}

TEST(a_client_that_never_reads_is_not_served_ahead_and_is_closed)
{
    enum { REQUESTS = 1000 };
    start(MICROSECONDS_PER_SECOND / 4);
    struct peer peer = connect_from("127.0.0.1");
    for (int i = 0; i < REQUESTS; i++)
        peer_offer(&peer, BYTES("GET /large HTTP/1.1\r\nHost: here\r\n\r\n"));
    for (int64_t deadline = deadline_start(); !socket_is_broken(peer.descriptor); turn())
        REQUIRE(deadline_pause(deadline), "the client is kept");
    ck_assert_int_gt(served, 0);
    ck_assert_int_lt(served, REQUESTS / 10);
    stop(&peer, 1);
}

TEST(a_trickle_does_not_outlast_the_deadline)
{
    start(MICROSECONDS_PER_SECOND / 4);
    struct peer peer = connect_from("127.0.0.1");
    peer_send(&peer, BYTES("GET /"));
    for (int64_t deadline = deadline_start(); !peer.closed; turn()) {
        REQUIRE(deadline_pause(deadline), "the client is kept");
        peer_offer(&peer, BYTES("a"));
        peer_read(&peer);
    }
    ck_assert_uint_eq(peer.received.length, 0);
    stop(&peer, 1);
}

TEST(an_address_pushes_out_only_its_own_clients)
{
    start(NEVER);
    struct peer peers[20];
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        peers[i] = connect_from("127.0.0.2");
        fetch(&peers[i]);
    }
    for (size_t i = 0; i < COUNT_OF(peers) - SHARE; i++)
        peer_await_close(&peers[i]);
    struct peer other = connect_from("127.0.0.3");
    fetch(&other);
    fetch(&peers[COUNT_OF(peers) - SHARE]);
    peer_close(&other);
    stop(peers, COUNT_OF(peers));
}

TEST(past_the_cap_a_client_waits_for_room)
{
    start(NEVER);
    struct peer peers[] = {connect_from("127.0.0.2"), connect_from("127.0.0.3"),
                           connect_from("127.0.0.4"), connect_from("127.0.0.5")};
    peer_send(&peers[CLIENTS_MAX], BYTES(GET));
    for (size_t i = 0; i < CLIENTS_MAX; i++)
        fetch(&peers[i]);
    ck_assert_int_eq(served, CLIENTS_MAX);
    peer_close(&peers[0]);
    peer_await(&peers[CLIENTS_MAX], "/page.");
    stop(peers + 1, CLIENTS_MAX);
}

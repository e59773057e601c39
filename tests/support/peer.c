#include "support/peer.h"

#include "base/clock.h"
#include "support/test.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

enum { READ_SIZE = 16 * 1024 };

struct peer peer_connect_from(const char *host, int port)
{
    struct sockaddr_in source = {.sin_family = AF_INET, .sin_addr.s_addr = inet_addr(host)};
    struct sockaddr_in target = {.sin_family = AF_INET,
                                 .sin_port = htons((uint16_t)port),
                                 .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(descriptor, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &(int){1}, sizeof(int));
    REQUIRE(descriptor >= 0 && bind(descriptor, (struct sockaddr *)&source, sizeof source) == 0,
            "no socket at %s: %s", host, strerror(errno));
    if (connect(descriptor, (struct sockaddr *)&target, sizeof target) == 0)
        return (struct peer){.descriptor = descriptor};
    close(descriptor);
    return (struct peer){.descriptor = -1, .closed = true};
}

struct peer peer_connect(int port, void (*meanwhile)(void))
{
    struct peer peer = peer_connect_from("127.0.0.1", port);
    REQUIRE(peer.descriptor >= 0, "cannot connect to port %d", port);
    peer.meanwhile = meanwhile;
    return peer;
}

void peer_close(struct peer *peer)
{
    peer_read(peer);
    close(peer->descriptor);
    buffer_free(&peer->received);
}

void peer_reset(struct peer *peer)
{
    struct linger at_once = {.l_onoff = 1};
    setsockopt(peer->descriptor, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
    peer_close(peer);
}

static void wait_a_moment(const struct peer *peer, short event, int64_t deadline,
                          const char *awaited)
{
    REQUIRE(!peer->closed && clock_microseconds() < deadline, "%s while waiting for: %s",
            peer->closed ? "disconnected" : "out of time", awaited);
    if (peer->meanwhile)
        peer->meanwhile();
    poll(&(struct pollfd){.fd = peer->descriptor, .events = event}, 1, 1);
}

size_t peer_offer(struct peer *peer, const void *bytes, size_t length)
{
    ssize_t sent = send(peer->descriptor, bytes, length, MSG_NOSIGNAL | MSG_DONTWAIT);
    peer->closed |= sent < 0 && errno != EAGAIN;
    return sent < 0 ? 0 : (size_t)sent;
}

void peer_send(struct peer *peer, const void *bytes, size_t length)
{
    size_t sent = peer_offer(peer, bytes, length);
    for (int64_t deadline = deadline_start(); sent < length && !peer->closed;) {
        wait_a_moment(peer, POLLOUT, deadline, "room to send");
        sent += peer_offer(peer, (const char *)bytes + sent, length - sent);
    }
}

void peer_read(struct peer *peer)
{
    for (;;) {
        ssize_t count = recv(peer->descriptor, buffer_reserve(&peer->received, READ_SIZE),
                             READ_SIZE, MSG_DONTWAIT);
        buffer_commit(&peer->received, count > 0 ? (size_t)count : 0);
        if (count <= 0) {
            peer->closed |= count == 0 || errno != EAGAIN;
            return;
        }
    }
}

void peer_read_more(struct peer *peer, int64_t deadline, const char *awaited)
{
    wait_a_moment(peer, POLLIN, deadline, awaited);
    peer_read(peer);
}

bool peer_has(const struct peer *peer, const char *text)
{
    return memmem(buffer_text(&peer->received), peer->received.length, text, strlen(text));
}

void peer_await(struct peer *peer, const char *text)
{
    for (int64_t deadline = deadline_start(); !peer_has(peer, text);)
        peer_read_more(peer, deadline, text);
}

void peer_await_close(struct peer *peer)
{
    PEER_AWAIT_THAT(peer, peer->closed);
}

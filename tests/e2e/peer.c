#include "e2e/peer.h"

#include "base/address.h"
#include "base/buffer.h"
#include "support/process.h"
#include "support/test.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 50 };

static struct buffer received;

static socklen_t socket_address_of(const char *host, int port, struct sockaddr_storage *storage)
{
    struct network network;
    ck_assert(network_parse(host, &network));
    network.base.port = (uint16_t)port;
    return address_to_socket(&network.base, storage);
}

static int bound_socket(const char *host)
{
    struct sockaddr_storage address;
    socklen_t length = socket_address_of(host, 0, &address);
    int peer = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    REQUIRE(peer >= 0 && bind(peer, (struct sockaddr *)&address, length) == 0, "bind: %s",
            strerror(errno));
    return peer;
}

int peer_connect(const char *from, int port)
{
    struct sockaddr_storage address;
    socklen_t length = socket_address_of("127.0.0.1", port, &address);
    int peer = bound_socket(from);
    if (connect(peer, (struct sockaddr *)&address, length) == 0)
        return peer;
    close(peer);
    return -1;
}

int peer_listen(int *port)
{
    int listener = bound_socket("127.0.0.1");
    struct sockaddr_storage storage = {0};
    socklen_t length = sizeof storage;
    struct address address;
    ck_assert(listen(listener, SOMAXCONN) == 0 &&
              getsockname(listener, (struct sockaddr *)&storage, &length) == 0);
    ck_assert(address_from_socket((struct sockaddr *)&storage, &address));
    *port = address.port;
    return listener;
}

/* False at the end. NULs become blanks, so that the whole can be searched as a string. */
static bool read_more(int peer, int64_t deadline)
{
    REQUIRE(peer >= 0, "the connection was refused");
    while (poll(&(struct pollfd){.fd = peer, .events = POLLIN}, 1, POLL_MILLISECONDS) <= 0)
        REQUIRE(deadline_pause(deadline), "no more comes after: %s", buffer_text(&received));
    char bytes[BUFSIZ];
    ssize_t count = read(peer, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++)
        buffer_add_byte(&received, bytes[i] == '\0' ? ' ' : (unsigned char)bytes[i]);
    return count > 0;
}

const char *peer_await(int peer, const char *text)
{
    buffer_clear(&received);
    for (int64_t deadline = deadline_start(); !strstr(buffer_text(&received), text);)
        REQUIRE(read_more(peer, deadline), "closed without \"%s\": %s", text,
                buffer_text(&received));
    return buffer_text(&received);
}

const char *peer_await_end(int peer)
{
    buffer_clear(&received);
    for (int64_t deadline = deadline_start(); read_more(peer, deadline);)
        continue;
    close(peer);
    return buffer_text(&received);
}

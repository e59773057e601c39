#include "net/socket.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

static const struct {
    int level, name, value;
} client_options[] = {
    {IPPROTO_TCP, TCP_NODELAY, 1},
    /* A dead peer is found after three minutes of silence. */
    {SOL_SOCKET, SO_KEEPALIVE, 1},
    {IPPROTO_TCP, TCP_KEEPIDLE, 120},
    {IPPROTO_TCP, TCP_KEEPINTVL, 15},
    {IPPROTO_TCP, TCP_KEEPCNT, 4},
    /* The kernel would otherwise keep megabytes of stale frames, or of a flood. */
    {IPPROTO_TCP, TCP_NOTSENT_LOWAT, 16 * 1024},
    {SOL_SOCKET, SO_RCVBUF, 64 * 1024},
    /* Telnet's Synch sends half of a command as urgent data. */
    {SOL_SOCKET, SO_OOBINLINE, 1},
};

static bool set_option(int descriptor, int level, int name, int value)
{
    return setsockopt(descriptor, level, name, &value, sizeof value) == 0;
}

static bool has_option(int descriptor, int name, int expected)
{
    int value = 0;
    socklen_t size = sizeof value;
    return getsockopt(descriptor, SOL_SOCKET, name, &value, &size) == 0 && value == expected;
}

int socket_listen(const struct address *address)
{
    int descriptor = socket(address->family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0)
        return -1;
    struct sockaddr_storage storage;
    socklen_t size = address_to_socket(address, &storage);
    if (set_option(descriptor, SOL_SOCKET, SO_REUSEADDR, 1) &&
        (address->family != AF_INET6 || set_option(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, 1)) &&
        bind(descriptor, (struct sockaddr *)&storage, size) == 0 &&
        listen(descriptor, SOMAXCONN) == 0)
        return descriptor;
    int error = errno;
    close(descriptor);
    errno = error;
    return -1;
}

struct address socket_address(int descriptor)
{
    struct sockaddr_storage storage = {0};
    socklen_t size = sizeof storage;
    struct address address;
    if (getsockname(descriptor, (struct sockaddr *)&storage, &size) != 0 ||
        !address_from_socket((struct sockaddr *)&storage, &address))
        return (struct address){0};
    return address;
}

bool socket_adopt(int descriptor)
{
    int flags = fcntl(descriptor, F_GETFL);
    return flags >= 0 && has_option(descriptor, SO_TYPE, SOCK_STREAM) &&
           has_option(descriptor, SO_ACCEPTCONN, 1) && socket_address(descriptor).family != 0 &&
           fcntl(descriptor, F_SETFL, flags | O_NONBLOCK) == 0 &&
           fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0;
}

int socket_accept(int listener, struct address *peer)
{
    struct sockaddr_storage storage = {0};
    socklen_t size = sizeof storage;
    int descriptor =
        accept4(listener, (struct sockaddr *)&storage, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (descriptor < 0)
        return -1;
    address_from_socket((struct sockaddr *)&storage, peer);
    /* A client can be served without any of them. */
    for (size_t i = 0; i < COUNT_OF(client_options); i++)
        set_option(descriptor, client_options[i].level, client_options[i].name,
                   client_options[i].value);
    return descriptor;
}

bool socket_error_is_transient(int error)
{
    return error == EAGAIN || error == EINTR;
}

bool socket_is_writable(int descriptor)
{
    struct pollfd watched = {.fd = descriptor, .events = POLLOUT};
    return poll(&watched, 1, 0) > 0;
}

bool socket_is_broken(int descriptor)
{
    struct pollfd watched = {.fd = descriptor};
    return poll(&watched, 1, 0) > 0;
}

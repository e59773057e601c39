#include "net/plain_link.h"

#include "net/socket.h"

#include <errno.h>
#include <event2/event.h>
#include <unistd.h>

/* Reading can call for replies, so it stops while more output than this waits. */
enum { BACKLOG_MAX = 16 * 1024 };

static void fail_unless_transient(struct link *link)
{
    if (!socket_error_is_transient(errno))
        link_fail(link, errno == ETIMEDOUT ? "timed out" : "connection lost");
}

size_t plain_link_receive(struct link *link, uint8_t bytes[PLAIN_LINK_READ_SIZE])
{
    ssize_t length = recv(link->descriptor, bytes, PLAIN_LINK_READ_SIZE, 0);
    if (length == 0)
        link_fail(link, "hung up");
    else if (length < 0)
        fail_unless_transient(link);
    return length > 0 ? (size_t)length : 0;
}

void plain_link_advance(struct link *link, bool readable)
{
    uint8_t bytes[PLAIN_LINK_READ_SIZE];
    if (readable)
        link_charge(link, plain_link_receive(link, bytes), 0);
}

size_t plain_link_send(struct link *link, const void *bytes, size_t length)
{
    ssize_t sent = send(link->descriptor, bytes, length, MSG_NOSIGNAL);
    if (sent < 0) {
        fail_unless_transient(link);
        return 0;
    }
    link->counters->bytes_out += (size_t)sent;
    return (size_t)sent;
}

short plain_link_wanted_events(const struct link *link)
{
    size_t waiting = link->output.length;
    return (short)((waiting > 0 ? EV_WRITE : 0) | (waiting <= BACKLOG_MAX ? EV_READ : 0));
}

void plain_link_finish(struct link *link)
{
    if (shutdown(link->descriptor, SHUT_WR) != 0)
        link_fail(link, "connection lost");
}

void plain_link_release(struct link *link)
{
    free(link->state);
    close(link->descriptor);
}

const struct link_ops plain_link = {
    .advance = plain_link_advance,
    .send = plain_link_send,
    .wanted_events = plain_link_wanted_events,
    .finish = plain_link_finish,
    .release = plain_link_release,
};

/* The two links that use the socket directly. */
#include "net/links.h"
#include "net/socket.h"
#include "net/telnet.h"

#include <arpa/telnet.h>
#include <errno.h>
#include <event2/event.h>
#include <string.h>
#include <unistd.h>

enum {
    READ_SIZE = 4096,
    BACKLOG_MAX =
        16 * 1024, /* reading can call for replies, so it stops while more than this waits */
};

static void fail_unless_transient(struct connection *connection)
{
    if (!socket_error_is_transient(errno))
        connection_fail(connection, errno == ETIMEDOUT ? "timed out" : "connection lost");
}

static size_t receive(struct connection *connection, uint8_t bytes[READ_SIZE])
{
    ssize_t length = recv(connection->descriptor, bytes, READ_SIZE, 0);
    if (length == 0)
        connection_fail(connection, "hung up");
    else if (length < 0)
        fail_unless_transient(connection);
    return length > 0 ? (size_t)length : 0;
}

static void plain_pump(struct connection *connection, bool readable)
{
    uint8_t bytes[READ_SIZE];
    if (readable)
        connection_charge(connection, receive(connection, bytes), 0);
}

static size_t plain_send(struct connection *connection, const void *bytes, size_t length)
{
    ssize_t sent = send(connection->descriptor, bytes, length, MSG_NOSIGNAL);
    if (sent < 0) {
        fail_unless_transient(connection);
        return 0;
    }
    connection->net->counters.bytes_out += (size_t)sent;
    return (size_t)sent;
}

static short plain_interest(const struct connection *connection)
{
    size_t waiting = connection->output.length;
    return (short)((waiting > 0 ? EV_WRITE : 0) | (waiting <= BACKLOG_MAX ? EV_READ : 0));
}

static void plain_finish(struct connection *connection)
{
    if (shutdown(connection->descriptor, SHUT_WR) != 0)
        connection_fail(connection, "connection lost");
}

static void plain_release(struct connection *connection)
{
    free(connection->state);
    close(connection->descriptor);
}

const struct link plain_link = {
    .pump = plain_pump,
    .send = plain_send,
    .interest = plain_interest,
    .finish = plain_finish,
    .release = plain_release,
};

static void send_and_free(struct connection *connection, struct buffer *bytes)
{
    connection_send(connection, bytes->data, bytes->length);
    buffer_free(bytes);
}

static void telnet_link_open(struct connection *connection)
{
    static const struct connection_request request = {.has_terminal = true};
    struct buffer replies = {0};
    connection->state = xcalloc(1, sizeof(struct telnet));
    connection->request = &request;
    telnet_start(connection->state, &replies);
    send_and_free(connection, &replies);
}

static void telnet_link_pump(struct connection *connection, bool readable)
{
    if (!readable || connection->stage != STAGE_OPEN) {
        plain_pump(connection, readable);
        return;
    }
    uint8_t bytes[READ_SIZE];
    size_t length = receive(connection, bytes);
    struct buffer replies = {0};
    struct telnet_sink sink = {&connection->input, &replies, &connection->terminal, false};
    telnet_receive(connection->state, bytes, length, &sink);
    connection->terminal_changed |= sink.terminal_changed;
    send_and_free(connection, &replies);
    connection_charge(connection, length, 0);
}

static void telnet_link_write(struct connection *connection, const void *bytes, size_t length)
{
    if (!memchr(bytes, IAC, length)) {
        connection_send(connection, bytes, length);
        return;
    }
    struct buffer escaped = {0};
    telnet_escape(bytes, length, &escaped);
    send_and_free(connection, &escaped);
}

static void telnet_link_probe(struct connection *connection)
{
    static const uint8_t nothing[] = {IAC, NOP};
    connection_send(connection, nothing, sizeof nothing);
}

const struct link telnet_link = {
    .open = telnet_link_open,
    .pump = telnet_link_pump,
    .write = telnet_link_write,
    .probe = telnet_link_probe,
    .send = plain_send,
    .interest = plain_interest,
    .finish = plain_finish,
    .release = plain_release,
};

/* From an accepted socket to a connection that is admitted or refused. */
#include "base/log.h"
#include "net/links.h"
#include "net/proxy.h"
#include "net/socket.h"

#include <errno.h>

enum {
    HEADER_SECONDS = 5,
    HANDSHAKES_MAX = 1024, /* each may make libssh hold some 100 KB */
};

static void refuse(struct connection *connection, const char *reason)
{
    if (connection->transport == TRANSPORT_SSH)
        sshd_refusal(reason, &connection->output);
    else
        buffer_printf(&connection->output, "%s\r\n", reason);
    connection_close(connection, EXIT_FAILURE);
}

static void admit(struct connection *connection)
{
    struct net *net = connection->net;
    bool ssh = connection->transport == TRANSPORT_SSH;
    const char *refusal = "This server takes no connections now.";
    if (!ssh || net->sshd)
        connection->owner = net->handlers->admit(net->context, connection, &refusal);
    if (!connection->owner) {
        refuse(connection, refusal);
        return;
    }
    if (ssh && net->handshaking.count >= HANDSHAKES_MAX) {
        struct connection *oldest = TAILQ_FIRST(&net->handshaking.members);
        connection_fail(oldest, "too many unfinished handshakes");
        connection_run(oldest, false);
    }
    connection_enter(connection, STAGE_HANDSHAKING, 0);
    connection->link = ssh ? &sshd_link : &telnet_link;
    connection->link->open(connection);
}

static bool comes_through_proxy(const struct connection *connection)
{
    const struct net *net = connection->net;
    for (size_t i = 0; i < net->proxy_count[connection->transport]; i++)
        if (network_contains(&net->proxies[connection->transport][i], &connection->address))
            return true;
    return false;
}

void arrival_begin(struct net *net, enum transport transport, int descriptor,
                   const struct address *peer)
{
    while (net->spare.count >= NET_SPARE_DESCRIPTORS)
        connection_free(TAILQ_FIRST(&net->spare.members));
    struct connection *connection = connection_new(net, transport, descriptor, peer);
    if (comes_through_proxy(connection))
        connection_enter(connection, STAGE_ARRIVING, HEADER_SECONDS);
    else
        admit(connection);
    connection_run(connection, false);
}

static void reject_header(struct connection *connection)
{
    char peer[ADDRESS_TEXT_SIZE];
    log_debug("bad PROXY header from %s", address_to_text(&connection->address, peer));
    connection->net->counters.bad_proxy_headers++;
    refuse(connection, "A PROXY header was expected from this address.");
}

/* It looks before it takes, since what follows the header must stay in the socket for libssh. */
void arrival_read_header(struct connection *connection)
{
    struct buffer *header = &connection->input;
    size_t room = PROXY_HEADER_MAX - header->length;
    char *end = buffer_reserve(header, room);
    ssize_t seen = recv(connection->descriptor, end, room, MSG_PEEK);
    if (seen < 0 && socket_error_is_transient(errno))
        return;
    size_t length = header->length + (size_t)(seen > 0 ? seen : 0);
    enum proxy_status status =
        proxy_parse((const uint8_t *)header->data, length, &length, &connection->address);
    size_t taken = length - header->length;
    if (seen <= 0 || recv(connection->descriptor, end, taken, 0) != (ssize_t)taken) {
        connection_fail(connection, "hung up");
        return;
    }
    buffer_commit(header, taken);
    if (status == PROXY_INVALID) {
        reject_header(connection);
    } else if (status == PROXY_COMPLETE) {
        buffer_free(header);
        admit(connection);
    }
}

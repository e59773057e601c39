/* Drives libssh from the loop, so that it never blocks and never holds more than a packet. */
#include "net/links.h"
#include "net/socket.h"
#include "net/sshd.h"
#include "net/sshd_client.h"

#include <event2/event.h>

enum {
    WRITE_MAX = 16 * 1024,
    HANDSHAKE_BYTES_MAX = 64 * 1024,
    HELD_INPUT_MAX =
        256 * 1024, /* libssh reads whenever it flushes, even for a paused connection */
};

static bool has_unsent(const struct sshd_client *client)
{
    return ssh_get_status(client->session) & SSH_WRITE_PENDING;
}

/* Follows every call of libssh that can touch the socket. */
static void take_stock(struct sshd_client *client, size_t replies)
{
    struct connection *connection = client->connection;
    if (client->bytes.in_bytes > 0)
        connection_charge(connection, client->bytes.in_bytes, replies);
    if (!connection->request)
        client->handshake_bytes += client->bytes.in_bytes;
    connection->net->counters.bytes_out += client->bytes.out_bytes;
    client->bytes = client->packets = (struct ssh_counter_struct){0};

    if (ssh_get_status(client->session) & (SSH_CLOSED | SSH_CLOSED_ERROR) ||
        !ssh_is_connected(client->session))
        connection_fail(connection, client->user ? "hung up" : "handshake failed");
    else if (client->channel_closed && connection->stage != STAGE_LINGERING)
        connection_fail(connection, "hung up");
    else if (client->handshake_bytes > HANDSHAKE_BYTES_MAX)
        connection_fail(connection, "handshake too long");
    else if (connection->input.length > HELD_INPUT_MAX)
        connection_fail(connection, "flood");
}

static void exchange_keys(struct sshd_client *client)
{
    int result = ssh_handle_key_exchange(client->session);
    if (result == SSH_AGAIN)
        return;
    client->poller = result == SSH_OK ? ssh_event_new() : NULL;
    if (!client->poller || ssh_event_add_session(client->poller, client->session) != SSH_OK)
        connection_fail(client->connection, "handshake failed");
}

static void sshd_link_open(struct connection *connection)
{
    struct sshd_client *client = xcalloc(1, sizeof *client);
    connection->state = client;
    client->connection = connection;
    connection_unwatch(connection);
    client->session = sshd_accept(connection->net->sshd, connection->descriptor);
    if (!client->session) {
        connection_fail(connection, "cannot start SSH");
        return;
    }
    ssh_set_counters(client->session, &client->bytes, &client->packets);
    sshd_client_listen(client);
    exchange_keys(client);
    take_stock(client, 0);
}

static void sshd_link_pump(struct connection *connection, bool readable)
{
    struct sshd_client *client = connection->state;
    client->socket_full = false;
    if (!readable && !has_unsent(client))
        return;
    connection_unwatch(connection);
    if (!client->poller)
        exchange_keys(client);
    else if (ssh_event_dopoll(client->poller, 0) == SSH_ERROR)
        connection_fail(connection, "hung up");
    client->unpolled = client->packets.out_packets > 0;
    take_stock(client, client->packets.out_packets);
}

/*
 * Between two writes libssh polls the socket, and then also reads from it, which would undo a
 * pause. Told that the socket is writable, it does neither.
 */
static bool ready_to_write(struct sshd_client *client)
{
    if (client->connection->failure || has_unsent(client))
        return false;
    connection_unwatch(client->connection);
    if (!client->unpolled)
        return true;
    client->socket_full = !socket_is_writable(client->connection->descriptor);
    if (!client->socket_full)
        ssh_set_fd_towrite(client->session);
    return !client->socket_full;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static size_t sshd_link_send(struct connection *connection, const void *bytes, size_t length)
{
    struct sshd_client *client = connection->state;
    size_t sent = 0;
    for (;;) {
        size_t window = ssh_channel_window_size(client->channel);
        size_t part = smaller(length - sent, smaller(window, WRITE_MAX));
        if (part == 0 || !ready_to_write(client))
            return sent;
        int written =
            ssh_channel_write(client->channel, (const char *)bytes + sent, (uint32_t)part);
        client->unpolled = true;
        take_stock(client, 0);
        if (written == SSH_ERROR)
            connection_fail(connection, "connection lost");
        if (written <= 0) /* none is normal during a new key exchange */
            return sent;
        sent += (size_t)written;
    }
}

static void sshd_link_probe(struct connection *connection)
{
    struct sshd_client *client = connection->state;
    if (!ready_to_write(client))
        return;
    ssh_send_ignore(client->session, "");
    client->unpolled = true;
    take_stock(client, 0);
}

static short sshd_link_interest(const struct connection *connection)
{
    const struct sshd_client *client = connection->state;
    return client->socket_full || has_unsent(client) ? EV_WRITE : EV_READ;
}

/* The session stays until the client leaves, since ssh counts a disconnect as a failure. */
static void sshd_link_finish(struct connection *connection)
{
    struct sshd_client *client = connection->state;
    connection_unwatch(connection);
    ssh_channel_request_send_exit_status(client->channel, connection->exit_status);
    ssh_channel_close(client->channel);
    take_stock(client, 0);
}

static void sshd_link_release(struct connection *connection)
{
    struct sshd_client *client = connection->state;
    /* RFC 4254 requires an answer to the client's close, and libssh gives none by itself. */
    if (client->channel_closed && ssh_is_connected(client->session))
        ssh_channel_close(client->channel);
    if (client->poller) {
        ssh_event_remove_session(client->poller, client->session);
        ssh_event_free(client->poller);
    }
    if (client->session)
        ssh_disconnect(client->session);
    ssh_free(client->session);
    free(client->user);
    free(client->fingerprint);
    free(client->command);
    free(client);
}

const struct link sshd_link = {
    .open = sshd_link_open,
    .pump = sshd_link_pump,
    .write = connection_send,
    .send = sshd_link_send,
    .probe = sshd_link_probe,
    .interest = sshd_link_interest,
    .finish = sshd_link_finish,
    .release = sshd_link_release,
};

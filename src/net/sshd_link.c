#include "net/sshd_link.h"

#include "net/socket.h"
#include "net/sshd.h"
#include "net/sshd_client.h"
#include "net/sshd_login.h"

#include <event2/event.h>

enum {
    WRITE_MAX = 16 * 1024,
    HANDSHAKE_BYTES_MAX = 64 * 1024,
    /* libssh reads whenever it flushes, so even a paused connection's input can grow. */
    HELD_INPUT_MAX = 256 * 1024,
};

static bool has_unsent(const struct sshd_client *client)
{
    return ssh_get_status(client->session) & SSH_WRITE_PENDING;
}

/*
 * Must follow every call of libssh that can touch the socket. Charges the traffic to the link, and
 * fails the link if the session has ended or passed a limit.
 */
static void check_session(struct sshd_client *client, size_t replies)
{
    struct link *link = client->link;
    if (client->bytes.in_bytes > 0)
        link_charge(link, client->bytes.in_bytes, replies);
    if (link->request == NULL)
        client->handshake_bytes += client->bytes.in_bytes;
    link->counters->bytes_out += client->bytes.out_bytes;
    client->bytes = client->packets = (struct ssh_counter_struct){0};

    if (ssh_get_status(client->session) & (SSH_CLOSED | SSH_CLOSED_ERROR) ||
        !ssh_is_connected(client->session))
        link_fail(link, client->user != NULL ? "hung up" : "handshake failed");
    else if (client->channel_closed && link->phase != PHASE_LINGERING)
        link_fail(link, "hung up");
    else if (client->handshake_bytes > HANDSHAKE_BYTES_MAX)
        link_fail(link, "handshake too long");
    else if (link->input.length > HELD_INPUT_MAX)
        link_fail(link, "flood");
    if (link->failure != NULL)
        link_unwatch(link);
}

static void exchange_keys(struct sshd_client *client)
{
    int result = ssh_handle_key_exchange(client->session);
    if (result == SSH_AGAIN)
        return;
    client->poller = result == SSH_OK ? ssh_event_new() : NULL;
    if (client->poller == NULL || ssh_event_add_session(client->poller, client->session) != SSH_OK)
        link_fail(client->link, "handshake failed");
}

static void sshd_link_open(struct link *link, void *server)
{
    struct sshd_client *client = xcalloc(1, sizeof *client);
    link->state = client;
    client->link = link;
    link_unwatch(link);
    client->session = sshd_accept(server, link->descriptor);
    if (client->session == NULL) {
        link_fail(link, "cannot start SSH");
        return;
    }
    ssh_set_counters(client->session, &client->bytes, &client->packets);
    sshd_client_set_callbacks(client);
    exchange_keys(client);
    check_session(client, 0);
}

static void sshd_link_advance(struct link *link, bool readable)
{
    struct sshd_client *client = link->state;
    client->socket_full = false;
    if (!readable && !has_unsent(client))
        return;
    if (client->poller == NULL)
        exchange_keys(client);
    else if ((client->user == NULL ? sshd_login_poll(client)
                                   : ssh_event_dopoll(client->poller, 0)) == SSH_ERROR)
        link_fail(link, "hung up");
    client->unpolled = client->packets.out_packets > 0;
    check_session(client, client->packets.out_packets);
}

/*
 * Between two writes libssh polls the socket, and then also reads from it, which would undo a
 * pause. So we poll for it, and tell it that the socket is writable; then it does neither.
 */
static bool ready_to_write(struct sshd_client *client)
{
    if (client->link->failure != NULL || has_unsent(client))
        return false;
    if (!client->unpolled)
        return true;
    client->socket_full = !socket_is_writable(client->link->descriptor);
    if (!client->socket_full)
        ssh_set_fd_towrite(client->session);
    return !client->socket_full;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static size_t sshd_link_send(struct link *link, const void *bytes, size_t length)
{
    struct sshd_client *client = link->state;
    size_t sent = 0;
    for (;;) {
        size_t window = ssh_channel_window_size(client->channel);
        size_t part = smaller(length - sent, smaller(window, WRITE_MAX));
        if (part == 0 || !ready_to_write(client))
            return sent;
        int written =
            ssh_channel_write(client->channel, (const char *)bytes + sent, (uint32_t)part);
        client->unpolled = true;
        check_session(client, 0);
        if (written == SSH_ERROR)
            link_fail(link, "connection lost");
        if (written <= 0) /* none is normal during a new key exchange */
            return sent;
        sent += (size_t)written;
    }
}

static void sshd_link_probe(struct link *link)
{
    struct sshd_client *client = link->state;
    if (!ready_to_write(client))
        return;
    ssh_send_ignore(client->session, "");
    client->unpolled = true;
    check_session(client, 0);
}

static short sshd_link_wanted_events(const struct link *link)
{
    const struct sshd_client *client = link->state;
    return client->socket_full || has_unsent(client) ? EV_WRITE : EV_READ;
}

/* The session stays until the client leaves, since ssh counts a disconnect as a failure. */
static void sshd_link_finish(struct link *link)
{
    struct sshd_client *client = link->state;
    ssh_channel_request_send_exit_status(client->channel, link->exit_status);
    ssh_channel_close(client->channel);
    check_session(client, 0);
}

static void sshd_link_release(struct link *link)
{
    struct sshd_client *client = link->state;
    /* RFC 4254 requires an answer to the client's close, and libssh gives none by itself. */
    if (client->channel_closed && ssh_is_connected(client->session))
        ssh_channel_close(client->channel);
    if (client->poller != NULL) {
        ssh_event_remove_session(client->poller, client->session);
        ssh_event_free(client->poller);
    }
    if (client->session != NULL)
        ssh_disconnect(client->session);
    ssh_free(client->session);
    free(client->user);
    free(client->fingerprint);
    free(client->certificate);
    free(client->command);
    free(client);
}

static void sshd_link_free_server(void *server)
{
    sshd_free(server);
}

const struct link_ops sshd_link = {
    .free_server = sshd_link_free_server,
    .refuse = sshd_refusal,
    .open = sshd_link_open,
    .advance = sshd_link_advance,
    .write = link_send,
    .send = sshd_link_send,
    .probe = sshd_link_probe,
    .wanted_events = sshd_link_wanted_events,
    .finish = sshd_link_finish,
    .release = sshd_link_release,
};

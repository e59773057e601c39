/* Inside net/: one SSH connection's own state, and the answers to what its client asks. */
#pragma once

#include "net/internal.h"
#include "net/libssh.h"

struct sshd_client {
    struct connection *connection;
    ssh_session session;
    ssh_event poller;    /* NULL until the first key exchange is over */
    ssh_channel channel; /* the only one */
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;
    struct ssh_counter_struct bytes, packets; /* since they were last accounted for */
    size_t handshake_bytes;

    struct connection_request request;
    char *user, *fingerprint, *command; /* the request's strings; `user` is set once logged in */
    int bad_signatures;
    int locale_rank; /* of the variable that gave the character set */
    bool channel_closed;
    bool unpolled;    /* written to since libssh last polled the socket */
    bool socket_full; /* found so by us, before libssh could */
};

/* Sets the callbacks. They fire inside any call of libssh, so they only copy bytes and set flags.
 */
void sshd_client_listen(struct sshd_client *client);

/*
 * False if the channel's maximum packet size is so small that writing to it would never return, or
 * cannot be found out. Ask only after the callback that opened the channel has returned.
 */
bool sshd_packet_size_is_safe(ssh_channel channel);

/* Private to net/: the state of one SSH link, and the answers to what its client asks. */
#pragma once

#include "net/libssh.h"
#include "net/link.h"

struct sshd_client {
    struct link *link;
    ssh_session session;
    ssh_event poller;    /* NULL until the first key exchange is over */
    ssh_channel channel; /* the only one */
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;
    struct ssh_counter_struct bytes, packets; /* traffic not yet charged to the link */
    size_t handshake_bytes;                   /* received before the request */

    struct connection_request request;
    /* The request's strings. `user` is set once logged in. */
    char *user, *fingerprint, *certificate, *command;
    int bad_signatures;
    int locale_rank; /* precedence of the variable that gave the character set */
    bool channel_closed;
    bool unpolled;    /* written to since libssh last polled the socket */
    bool socket_full; /* our own poll found the socket not writable */
};

/* The callbacks can fire inside any call of libssh, so they only copy bytes and set flags. */
void sshd_client_set_callbacks(struct sshd_client *client);

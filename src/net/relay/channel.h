/*
 * Private to net/relay/: the socket between a relay and the daemon that came after it. It carries
 * frames for many connections, and writes them once a pass of the loop. A change to the frames
 * needs a new HANDOVER_VERSION.
 *
 * Each side may send only so many bytes for a connection before the other grants more. So a stalled
 * client, or a session that takes no keys, holds up nobody else.
 */
#pragma once

#include "net/connection.h"

#include <jansson.h>

struct event_base;

enum {
    CHANNEL_INPUT_CREDIT = 4096,
    CHANNEL_OUTPUT_CREDIT = 16384,
    CHANNEL_TERMINAL_COST = 256 /* a change of the terminal counts as this much input */
};

enum channel_kind {
    /* From the relay. */
    CHANNEL_START,       /* a handshake has ended; JSON of channel_describe, and the request */
    CHANNEL_INPUT,       /* bytes */
    CHANNEL_TERMINAL,    /* JSON of channel_describe */
    CHANNEL_MORE_OUTPUT, /* credit */
    CHANNEL_CLOSED,      /* the client has gone */

    /* From the daemon. */
    CHANNEL_OUTPUT,     /* bytes */
    CHANNEL_MORE_INPUT, /* credit */
    CHANNEL_CLOSE       /* an exit status */
};

/* Both ends are on one machine, so this goes as it is in memory. `length` bytes follow it. */
struct channel_header {
    uint64_t connection;
    uint32_t kind;
    uint32_t number; /* the credit or status */
    uint64_t length;
};

struct channel {
    struct bufferevent *stream; /* NULL once either end has closed it */
    void (*received)(void *context, const struct channel_header *header, const void *bytes);
    void (*ended)(void *context); /* the other end has closed it */
    void *context;
};

/* Takes over the socket. The caller has set the other members. */
void channel_open(struct channel *channel, struct event_base *loop, int socket);

/* Sends what is left, waiting a second or so at most, and closes the socket. */
void channel_close(struct channel *channel);

/* These do nothing on a closed channel. The second takes over the reference to `object`. */
void channel_send(struct channel *channel, struct channel_header header, const void *bytes);
void channel_send_json(struct channel *channel, uint64_t connection, enum channel_kind kind,
                       json_t *object);

/* A new object with the connection's transport, address and terminal. */
json_t *channel_describe(const struct connection *connection);
void channel_read_terminal(const json_t *description, struct terminal_info *terminal);

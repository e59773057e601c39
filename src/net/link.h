/*
 * Private to net/: the lower half of a connection, which speaks one protocol on one socket. A link
 * never calls the connection's owner. It leaves what it has learnt in struct link, and connection.c
 * passes that on when it is safe to, so no protocol has to cope with being re-entered.
 */
#pragma once

#include "base/buffer.h"
#include "base/rate_limit.h"
#include "net/connection_request.h"
#include "net/net_counters.h"
#include "net/terminal_info.h"

struct event;
struct link;

/* A connection goes through these in order, though it may skip some. */
enum link_phase {
    PHASE_ARRIVING,    /* not yet admitted: its PROXY header is awaited */
    PHASE_HANDSHAKING, /* admitted, but the client has not yet asked for a session */
    PHASE_OPEN,
    PHASE_FLUSHING,  /* closed by its owner, or refused; output is still being sent */
    PHASE_LINGERING, /* all is sent; closing before the client does could make it lose the end */
};

/* What a protocol must provide. */
struct link_ops {
    /*
     * NULL unless the protocol's links share a "server", such as SSH's host key and algorithms.
     * Clients are then refused until net.c has been given one.
     */
    void (*free_server)(void *server);

    /* Adds the bytes that make a client show `reason` and leave, in place of a handshake. */
    void (*refuse)(const char *reason, struct buffer *out);

    /* Starts the protocol: sets `state`, and then or later `request`. */
    void (*open)(struct link *link, void *server);

    /* Does what the protocol can do now, reading from the socket at most once. */
    void (*advance)(struct link *link, bool readable);

    /* Optional: the owner has taken this much of `input`. */
    void (*input_taken)(struct link *link, size_t length);

    /* Passes the owner's bytes, escaped or framed as need be, to link_send. */
    void (*write)(struct link *link, const void *bytes, size_t length);

    /* Puts bytes on the wire without blocking, and returns how many it could. */
    size_t (*send)(struct link *link, const void *bytes, size_t length);

    /* What to watch the socket for: EV_READ, EV_WRITE or both. */
    short (*wanted_events)(const struct link *link);

    /* Sends something that a client ignores, and that a closed socket answers with a reset. */
    void (*probe)(struct link *link);

    /* Tells the client that nothing more will come. */
    void (*finish)(struct link *link);

    /* Frees `state` and closes the descriptor. */
    void (*release)(struct link *link);
};

struct link {
    const struct link_ops *ops;
    void *state;    /* the protocol's own */
    int descriptor; /* -1 for a link through a relay */
    enum link_phase phase;
    int exit_status;      /* for `finish` to send, if the protocol has one */
    struct buffer output; /* what `send` could not take yet */
    struct net_counters *counters;

    /* What the protocol has learnt, for connection.c to pass on. */
    const struct connection_request *request; /* NULL until the client has asked for a session */
    struct buffer input;
    struct terminal_info terminal;
    bool terminal_changed;
    bool client_lags;    /* it has not shown what it was sent, so it counts as not drained */
    const char *failure; /* why the link is dead; NULL while it lives */

    struct event *readable, *writable;
    short watching;           /* which of those two are pending */
    struct rate_limit budget; /* see link_charge */
    bool throttled;           /* that budget is overdrawn, so the socket is not read */
};

/* Sends bytes unchanged, and keeps in `output` those that cannot go yet. */
void link_send(struct link *link, const void *bytes, size_t length);

/* Sends as much of `output` as can go. */
void link_flush(struct link *link);

/* Drops the first bytes of `input`. */
void link_consume_input(struct link *link, size_t length);

/* True if the link lives, and no output waits in `output` or in the protocol's own buffers. */
bool link_is_drained(const struct link *link);

/* Marks the link as dead. `reason` must be static; only the first one is kept. */
void link_fail(struct link *link, const char *reason);

/* Watches the socket for exactly these events. connection.c does so after every run. */
void link_watch(struct link *link, short events);

/*
 * Call as soon as a library may have closed the descriptor, before the loop can give its number to
 * another connection. Unless the link has failed, watching resumes by itself.
 */
void link_unwatch(struct link *link);

/*
 * Throttles a client that floods the protocol itself. Each byte read and each reply sent costs some
 * microseconds of `budget`, which holds two seconds at most.
 */
void link_charge(struct link *link, size_t bytes_read, size_t replies);

/* Inside net/: the state that its files share, and what a transport must provide. */
#pragma once

#include "net/net.h"

#include <sys/queue.h>

struct event;
struct listener;
struct sshd;

TAILQ_HEAD(connection_list, connection);

/* Connections in the order they joined, so that the oldest can give way. */
struct roster {
    struct connection_list members;
    size_t count;
};

struct net {
    struct event_base *loop;
    const struct connection_handlers *handlers;
    void *context;
    struct net_counters counters;
    struct sshd *sshd; /* NULL until there is a host key */

    struct listener *listeners;
    struct network *proxies[TRANSPORT_COUNT];
    size_t proxy_count[TRANSPORT_COUNT];

    struct roster spare, handshaking, open; /* each connection is in one, by its stage */
    struct connection_list queue;           /* handshakes that wait for their turn */
    struct event *turn;

    void (*done)(void *context); /* set by net_finish */
    struct event *finished;
};

enum stage {
    STAGE_ARRIVING,    /* not yet admitted: its PROXY header is awaited */
    STAGE_HANDSHAKING, /* admitted, but not started */
    STAGE_OPEN,
    STAGE_FLUSHING,  /* let go by its owner, or refused; output is still being sent */
    STAGE_LINGERING, /* all is said; closing before the client does could discard it */
};

/* The functions of a transport call no handler: they leave news in the connection. */
struct link {
    /* Sets `state`, and `request` as soon as the client has asked for a session. */
    void (*open)(struct connection *connection);

    /* Moves the protocol on, reading at most once. */
    void (*pump)(struct connection *connection, bool readable);

    /* Passes the owner's bytes, escaped as need be, to connection_send. */
    void (*write)(struct connection *connection, const void *bytes, size_t length);

    /* Returns how many bytes it could send now. */
    size_t (*send)(struct connection *connection, const void *bytes, size_t length);

    /* What to watch the socket for: EV_READ, EV_WRITE or both. */
    short (*interest)(const struct connection *connection);

    /* Sends something that a client ignores, and that a closed socket answers with a reset. */
    void (*probe)(struct connection *connection);

    /* Tells the client that nothing more will come. */
    void (*finish)(struct connection *connection);

    /* Frees `state` and closes the descriptor. */
    void (*release)(struct connection *connection);
};

struct connection {
    struct net *net;
    const struct link *link;
    void *state; /* the link's own */
    void *owner;
    int descriptor;
    enum transport transport;
    enum stage stage;
    int exit_status;
    struct address address;
    struct terminal_facts terminal;
    struct buffer input, output;

    /* News for the owner. */
    const struct connection_request *request;
    const char *failure;
    bool terminal_changed, backed_up;

    bool paused, throttled, queued, running;
    short watching;
    struct event *readable, *writable, *timer;
    int64_t timer_at;
    int64_t deadline;   /* of the stage, or while open of the next probe; 0 for none */
    int64_t busy_until; /* see connection_charge */
    TAILQ_ENTRY(connection) in_roster, in_queue;
};

/* connection.c */

struct connection *connection_new(struct net *net, enum transport transport, int descriptor,
                                  const struct address *peer);
void connection_free(struct connection *connection);

/* Does all that is due and tells the owner. It may free the connection. */
void connection_run(struct connection *connection, bool readable);

/* `seconds` from now it fails; 0 for never. */
void connection_enter(struct connection *connection, enum stage stage, int seconds);

/* Sends or keeps bytes as they are. */
void connection_send(struct connection *connection, const void *bytes, size_t length);

/* The first reason, which must be static, stands. */
void connection_fail(struct connection *connection, const char *reason);

/*
 * Comes before each call in which libssh may close the descriptor: afterwards its number could
 * already be another thread's. Watching resumes by itself.
 */
void connection_unwatch(struct connection *connection);

/* Counts what a client made the server do against its share; past that, it is not read for a while.
 */
void connection_charge(struct connection *connection, size_t bytes_read, size_t replies);

/* arrival.c */

/* Takes over a socket that was just accepted. */
void arrival_begin(struct net *net, enum transport transport, int descriptor,
                   const struct address *peer);

/* Reads the PROXY header of a connection that is arriving, and admits it once that is whole. */
void arrival_read_header(struct connection *connection);

/* listeners.c */

void listeners_close(struct net *net);

/* net.c */

/* Has the connection run in a later pass of the loop, when those before it have. */
void net_queue(struct net *net, struct connection *connection);

/* Notes that a connection was freed. */
void net_check_finished(struct net *net);

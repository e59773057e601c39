/*
 * One client, over any transport. net/ allocates and frees a connection. Its "owner", the object
 * that the `admit` handler returns, may use it until it calls connection_close or is told `closed`.
 * Handlers are called from the loop, never from inside the owner's functions below, and may call
 * any of those functions.
 */
#pragma once

#include "base/address.h"
#include "net/connection_request.h"
#include "net/terminal_info.h"
#include "net/transport.h"

#include <stddef.h>

struct connection;
struct pool;

struct connection_handlers {
    /*
     * A client has arrived, its real address is known, and nothing costly has been done. Returns
     * the owner that the other handlers get; or NULL, with *refusal set to one line for the client.
     * Only connection_address and connection_transport may be used on it during this call.
     */
    void *(*admit)(void *context, struct connection *connection, const char **refusal);

    /* Output can be written from now on: at once for telnet, after the handshake for SSH. */
    void (*started)(void *owner, const struct connection_request *request);

    /*
     * The client has typed. Returns how many bytes the owner took. Taking fewer than all pauses the
     * connection: the rest is kept and offered again after connection_resume.
     */
    size_t (*input)(void *owner, const uint8_t *bytes, size_t length);

    /* connection_terminal has changed. Comes at most once a read, before that read's input. */
    void (*terminal_changed)(void *owner);

    /* Output that had to wait has all been sent. */
    void (*drained)(void *owner);

    /* The client has gone, or broke the protocol; `reason` is a few words for the log. */
    void (*closed)(void *owner, const char *reason);
};

enum transport connection_transport(const struct connection *connection);
const struct address *connection_address(const struct connection *connection);
const struct terminal_info *connection_terminal(const struct connection *connection);

/* Sends what the client will take now, and keeps the rest. A failure comes later, as `closed`. */
void connection_write(struct connection *connection, const void *bytes, size_t length);

/* False while output waits for the client; `drained` follows. Write a frame only when true. */
bool connection_is_drained(const struct connection *connection);

/* Stops input and resizes until connection_resume, losing none. */
void connection_pause(struct connection *connection);
void connection_resume(struct connection *connection);

/*
 * Gives the connection up: no handler is called again. For a few seconds at most, net/ goes on
 * sending what was written, and then SSH's exit status. Before `started` this simply hangs up.
 */
void connection_close(struct connection *connection, int exit_status);

/* For a connection that has crossed an upgrade: from now on the handlers get this owner. */
void connection_set_owner(struct connection *connection, void *owner);

/* The rest is private to net/. */

/* Takes over a socket that was just accepted. With `from_proxy`, a PROXY header must come first. */
void connection_accept(struct pool *pool, enum transport transport, int descriptor,
                       const struct address *peer, bool from_proxy);

/* An open connection without an owner, on a link that has no descriptor. */
struct connection *connection_adopt(struct pool *pool, enum transport transport,
                                    const struct address *peer, const struct link_ops *ops,
                                    void *state);
struct link *connection_link(struct connection *connection);

/* Moves its events to the pool's loop, which has been changed. */
void connection_follow_loop(struct connection *connection);

/* Does all that is due, and tells the owner. It may free the connection. */
void connection_run(struct connection *connection, bool readable);

/* Closes the socket at once, without calling a handler. */
void connection_free(struct connection *connection);

/* Frees the connection if its PROXY header is still awaited. */
void connection_drop_if_arriving(struct connection *connection);

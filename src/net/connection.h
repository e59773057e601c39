/*
 * One client, over telnet or SSH. A connection belongs to net/; its owner may use it from `admit`
 * until it calls connection_close or hears `closed`. Handlers are called from the loop, never from
 * inside a function of this header, and may call any of these functions.
 */
#pragma once

#include "base/address.h"
#include "net/terminal_facts.h"

#include <stddef.h>

struct connection;

enum transport { TRANSPORT_TELNET, TRANSPORT_SSH, TRANSPORT_COUNT };

/* The strings last only for the call of `started`, and all but the fingerprint are untrusted. */
struct connection_request {
    bool has_terminal;       /* false for SSH without a pty */
    const char *command;     /* of "ssh host COMMAND", else NULL */
    const char *user;        /* the SSH user name, else NULL */
    const char *fingerprint; /* "SHA256:..." of a key that the client proved to hold, else NULL */
};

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
     * Returns how many of the bytes it took. Taking fewer than all pauses the connection: the rest
     * is kept and offered again after connection_resume.
     */
    size_t (*input)(void *owner, const uint8_t *bytes, size_t length);

    /* connection_terminal has changed. Comes at most once a read, before that read's input. */
    void (*terminal_changed)(void *owner);

    /* Output that had to wait has all been sent. */
    void (*drained)(void *owner);

    /* The client has gone, or broke the protocol; `reason` is a few words for the log. */
    void (*closed)(void *owner, const char *reason);
};

/* "telnet" or "ssh". */
const char *transport_name(enum transport transport);

enum transport connection_transport(const struct connection *connection);
const struct address *connection_address(const struct connection *connection);
const struct terminal_facts *connection_terminal(const struct connection *connection);

/* Sends at once what the client will take, and keeps the rest. A failure comes later as `closed`.
 */
void connection_write(struct connection *connection, const void *bytes, size_t length);

/* False while output waits for the client; `drained` follows. Write a frame only when true. */
bool connection_is_drained(const struct connection *connection);

/* Stops input and resizes until connection_resume, losing none. */
void connection_pause(struct connection *connection);
void connection_resume(struct connection *connection);

/*
 * Lets go: no handler is called again. What was written is still sent, then SSH's exit status, for
 * a few seconds at most. Before `started` it simply hangs up.
 */
void connection_close(struct connection *connection, int exit_status);

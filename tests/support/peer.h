/*
 * A bare TCP client on loopback, for saying what no real client would. Every wait has a deadline,
 * and a missed one fails the test.
 */
#pragma once

#include "base/buffer.h"
#include "support/process.h"

/* For a string literal that may hold NULs: peer_send(peer, BYTES("\r\0")). */
#define BYTES(literal) (literal), sizeof(literal) - 1

struct peer {
    struct buffer received;
    int descriptor;
    bool closed;             /* by the server */
    void (*meanwhile)(void); /* called over and over during a wait; may be NULL */
};

struct peer peer_connect(int port, void (*meanwhile)(void));

/* From another address of 127.0.0.0/8. The descriptor is -1 if nobody listens on the port. */
struct peer peer_connect_from(const char *host, int port);

/* With FIN if all that came has been read, and with RST. Both free what was received. */
void peer_close(struct peer *peer);
void peer_reset(struct peer *peer);

/* Returns how many bytes the socket takes at once. */
size_t peer_offer(struct peer *peer, const void *bytes, size_t length);

/* Sends all, unless the server closes first. */
void peer_send(struct peer *peer, const void *bytes, size_t length);

/* Reads what has come, without waiting. */
void peer_read(struct peer *peer);

/* Waits a moment for more to read. */
void peer_read_more(struct peer *peer, int64_t deadline, const char *awaited);

#define PEER_AWAIT_THAT(peer, condition)                                                           \
    for (int64_t deadline_ = deadline_start(); !(condition);)                                      \
    peer_read_more((peer), deadline_, #condition)

bool peer_has(const struct peer *peer, const char *text);
void peer_await(struct peer *peer, const char *text);
void peer_await_close(struct peer *peer);

/* Bare descriptors, for tests that look at bytes rather than at a screen. */
#pragma once

/* Connects from an address of 127.0.0.0/8 to a port of 127.0.0.1; -1 if nobody listens there. */
int peer_connect(const char *from, int port);

/* Reads until the text has come, and gives all that was read, valid until the next call. */
const char *peer_await(int peer, const char *text);

/* The same until the other end closes; then closes too. */
const char *peer_await_end(int peer);

/* Listens on a free port of 127.0.0.1. */
int peer_listen(int *port);

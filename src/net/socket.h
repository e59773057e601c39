/* The system calls that make TCP sockets. Every descriptor is non-blocking and closed on exec. */
#pragma once

#include "base/address.h"

/* A listening socket, or -1 with errno set. An IPv6 one takes no IPv4 clients. */
int socket_listen(const struct address *address);

/* Where a socket is bound, with its real port; the family is 0 if it is not an IP socket. */
struct address socket_address(int descriptor);

/* Readies a socket that another process made. False unless it listens for TCP. */
bool socket_adopt(int descriptor);

/* The next client, with no delay on small writes and with keepalive; or -1 with errno set. */
int socket_accept(int listener, struct address *peer);

/* True for an errno that only means "not now". */
bool socket_error_is_transient(int error);

bool socket_is_writable(int descriptor);

/* True once the connection was reset or timed out, even if there is still input to read. */
bool socket_is_broken(int descriptor);

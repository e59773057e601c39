/*
 * The client's end of a connection: keys go in, terminal output comes out. Nothing blocks but
 * connecting, and a link connects to loopback only.
 */
#pragma once

#include "base/geometry.h"
#include "net/libssh.h"

#include <stdbool.h>
#include <sys/types.h>

enum { LINK_CLOSED = -1 };

struct screen;

struct link {
    int descriptor; /* call `read` whenever it is readable */

    /* The number of bytes of terminal output, 0 for none just now, or LINK_CLOSED. */
    ssize_t (*read)(struct link *link, char *bytes, size_t size);
    bool (*write)(struct link *link, const char *bytes, size_t length);
    void (*close)(struct link *link); /* and frees the link */

    /* NULL unless the link keeps the picture itself. `read` then only counts the bytes. */
    void (*show)(struct link *link, struct screen *screen);
};

/* A non-blocking socket connected to that port of 127.0.0.1. */
int link_connect(int port);

/* Each of these takes over the descriptor. `terminal` and `key` must outlive the link. */
struct link *link_plain(int descriptor);
struct link *link_telnet(int descriptor, const char *terminal, struct size size);
struct link *link_web(int descriptor);
struct link *link_ssh(int descriptor, const char *terminal, ssh_key key);

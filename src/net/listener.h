/*
 * Accepts clients on one listening socket, TCP or local. When the process is out of descriptors, or
 * the service is full, the clients that wait keep the socket readable and the loop would spin. So
 * the listener pauses, and tries again a tenth of a second later.
 */
#pragma once

#include "base/address.h"
#include "base/memory.h"

struct event_base;
struct listener;

/* What is offered on a socket. One service may have several listeners. */
struct listener_service {
    const char *name; /* for the log, such as "telnet" */
    void *context;

    /*
     * Takes over a client's socket, which is non-blocking; `peer` is zeroed for a local one. Must
     * not free the listener.
     */
    void (*accept)(void *context, int descriptor, const struct address *peer);

    /* Optional: a cap on connections. While true, new clients wait in the kernel's backlog. */
    bool (*is_full)(void *context);

    /* Optional: goes up at each pause for lack of descriptors or memory. */
    uint64_t *pause_count;
};

/* Takes over a non-blocking socket that listens already. Borrows `service`. */
NEVER_NULL struct listener *listener_new(struct event_base *loop,
                                         const struct listener_service *service, int descriptor);

/* Closes the socket. */
void listener_free(struct listener *listener);

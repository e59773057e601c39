/*
 * The process's TCP listeners, for all services together, so that a reload changes either all of
 * them or none, and a port can pass from one service to another.
 */
#pragma once

#include "base/diagnostics.h"
#include "net/listener.h"

/* Starts zeroed but for `loop`. Each service is borrowed until listener_set_close. */
struct listener_set {
    struct event_base *loop;
    struct listener_set_member *members; /* oldest first */
};

/* One address that a service should listen on. With port 0 the kernel picks one. */
struct listener_wanted {
    const struct listener_service *service;
    struct address address;
    struct file_position place; /* where it was configured, for an error; may be zeroed */
};

/*
 * Takes over a listening socket that another process made, such as systemd. It stays for good, and
 * listener_set_update then ignores the addresses wanted for that service.
 */
bool listener_set_adopt(struct listener_set *set, const struct listener_service *service,
                        int descriptor, struct diagnostics *diagnostics);

/* One listener, as it passes to the next daemon in an upgrade. */
struct listener_socket {
    const struct listener_service *service;
    int descriptor;
    struct address asked; /* zeroed if it was adopted */
};

/* The listener number `index` of the whole set; false past the last. The set keeps the socket. */
bool listener_set_get(const struct listener_set *set, size_t index, struct listener_socket *socket);

/* Takes over such a socket, or closes it if it no longer listens. */
void listener_set_take_over(struct listener_set *set, struct listener_socket socket);

/*
 * Opens and closes listeners until they are those wanted. Those that stay keep their port, and each
 * new one logs a line such as "listening telnet 127.0.0.1:2323". If any cannot be opened, each such
 * address is reported and nothing changes.
 */
bool listener_set_update(struct listener_set *set, const struct listener_wanted *wanted,
                         size_t count, struct diagnostics *diagnostics);

/* The address, with its real port, of a service's listener number `index`; NULL past the last. */
const struct address *listener_set_address(const struct listener_set *set,
                                           const struct listener_service *service, size_t index);

/* Closes the listeners of one service. */
void listener_set_close(struct listener_set *set, const struct listener_service *service);

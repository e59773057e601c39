/*
 * Life as a system service. Outside systemd, or built without libsystemd, the notices do nothing
 * and no socket is inherited. A function that fails has logged why.
 */
#pragma once

#include "config/config.h"

struct event;
struct event_base;

enum service_role { SERVICE_TELNET, SERVICE_SSH, SERVICE_METRICS, SERVICE_ROLE_COUNT };

struct service_socket {
    int descriptor; /* listening, non-blocking and close-on-exec */
    enum service_role role;
    struct address address;
};

/* The caller owns the descriptors, and frees `items`. */
struct service_sockets {
    struct service_socket *items;
    size_t count;
};

/* Whether standard error is the journal. */
bool service_logs_to_journal(void);

/* Raises the soft limit on descriptors as far as is allowed, and returns it. */
int service_raise_descriptor_limit(void);

/*
 * The sockets of socket activation; call once, before any thread starts. A socket's role is its
 * FileDescriptorName=, or else that of the listen key that has its address. A role that inherits a
 * socket should ignore its listen key.
 */
bool service_inherit_sockets(const struct config *config, struct service_sockets *sockets);

/*
 * Call after binding, and before anything is made in the state folder or any thread starts. Makes
 * that folder, for server.user if root is to be dropped, and then becomes that user for good. Root
 * with no server.user gets a warning.
 */
bool service_drop_privileges(const struct config *config);

/* For -t: reports a server.user that does not exist. */
void service_check(const struct config *config, struct diagnostics *diagnostics);

/* Ready is also the notice that ends a reload, whether or not that succeeded. */
void service_notify_ready(void);
void service_notify_reloading(void);
void service_notify_stopping(void);

/* Feeds the watchdog from the loop. NULL if there is none; else the caller's to event_free. */
struct event *service_start_watchdog(struct event_base *loop);

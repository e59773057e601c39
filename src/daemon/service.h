/*
 * What a system service needs: its user, its limits, and talking to systemd. Outside systemd, or
 * built without libsystemd, notifications do nothing and no socket is inherited. A function that
 * fails has logged why.
 */
#pragma once

#include "config/config.h"
#include "net/transport.h"

struct event;
struct event_base;

/* What an inherited socket is for. */
/* A socket's role is an enum transport, or this one. */
enum { SERVICE_METRICS = TRANSPORT_COUNT };

struct service_socket {
    int descriptor; /* listening, non-blocking and close-on-exec */
    int role;
    struct address address;
};

/* The caller owns the descriptors, and frees `items`. */
struct service_sockets {
    struct service_socket *items;
    size_t count;
};

/* Whether standard error is the journal. */
bool service_logs_to_journal(void);

/* The signals that the daemon acts on. While they are held, one that comes waits. */
enum { SERVICE_SIGNAL_COUNT = 3 };
extern const int service_signals[SERVICE_SIGNAL_COUNT];
void service_hold_signals(bool held);

/* Sets the name that ps and top show, of at most 15 bytes. */
void service_name_process(const char *name);

/* Raises the soft limit on descriptors as far as is allowed, and returns it. */
int service_raise_descriptor_limit(void);

/*
 * Takes the sockets that systemd opened; call once, before any thread starts. A socket's role is
 * its FileDescriptorName=, or else that of the listen key that has its address. A role that
 * inherits a socket should ignore its listen key.
 */
bool service_inherit_sockets(const struct config *config, struct service_sockets *sockets);

/*
 * Makes the state folder and, if we are root and server.user is set, gives it to that user and
 * becomes that user for good. Root with no server.user gets a warning. Call after binding ports,
 * and before any file is made or any thread starts.
 */
bool service_drop_privileges(const struct config *config);

/* For -t: becomes server.user if we are root, so that files are read with that user's rights. */
bool service_check_as_user(const struct config *config);

/* For -t: reports a server.user that does not exist. */
void service_check(const struct config *config, struct diagnostics *diagnostics);

/* Puts the first error in the service's status. False if systemd is not listening. */
bool service_notify_refused(const struct diagnostics *diagnostics);

/* These tell systemd our state. Send "ready" after a reload too, even one that failed. */
void service_notify_ready(void);
void service_notify_reloading(void);
void service_notify_stopping(void);

/*
 * Asks for an hour in which to start or take over, since a migration may outlast both the unit's
 * time-out and its watchdog. service_start_watchdog brings back the unit's own interval.
 */
void service_ask_for_time(void);

/*
 * Starts a timer that pings systemd's watchdog, for the caller to free. NULL if there is no
 * watchdog.
 */
struct event *service_start_watchdog(struct event_base *loop);

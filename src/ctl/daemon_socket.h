/*
 * gloamctl's connection to the daemon. control/control.h describes the protocol. A function that
 * fails has printed why.
 */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* A zeroed struct is closed. */
struct daemon_socket {
    char *path;
    FILE *stream;
};

/*
 * Connects to `socket_path`. If that is NULL, tries the state folder that `config_path` names.
 * If both are NULL, tries that of the default file, and then the system's.
 */
bool daemon_socket_open(struct daemon_socket *daemon, const char *socket_path,
                        const char *config_path);

/*
 * Sends a request and returns the answer, an object with "result" or "error"; or NULL if none comes
 * in time. A timeout of 0 is none. Any bytes after the answer stay in the stream.
 */
json_t *daemon_socket_ask(const struct daemon_socket *daemon, const json_t *request,
                          int timeout_seconds);

void daemon_socket_close(struct daemon_socket *daemon);

/* The way to the daemon. control/control.h describes what is said. Failures are reported here. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* A zeroed struct is closed. */
struct link {
    char *path; /* of the socket */
    FILE *stream;
};

/* Both paths may be NULL. With no `socket_path`, tries the configured state folder, then the
 * system's. */
bool link_open(struct link *link, const char *socket_path, const char *config_path);

/*
 * The answer, an object with "result" or "error", or NULL. What follows it stays in the stream.
 * It waits `patience` seconds, or with 0 for ever.
 */
json_t *link_ask(const struct link *link, const json_t *request, int patience);

void link_close(struct link *link);

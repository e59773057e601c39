/*
 * An HTTP server on the loop, by libmicrohttpd. It serves GET and HEAD to the clients that a
 * listener accepts for it. Their number, the memory of each and the time for a request are bounded.
 */
#pragma once

#include "base/buffer.h"
#include "net/listener.h"

struct event_base;
struct http;

enum http_status {
    HTTP_OK = 200,
    HTTP_NOT_FOUND = 404,
    HTTP_METHOD_NOT_ALLOWED = 405,
    HTTP_CONTENT_TOO_LARGE = 413,
    HTTP_UNAVAILABLE = 503,
};

/* A handler gets this as HTTP_OK, "text/plain" and an empty body. */
struct http_response {
    enum http_status status;
    const char *type;
    struct buffer body;
};

struct http_options {
    const char *name; /* for the log, such as "metrics" */

    /* `path` is decoded, has no query, and is untrusted. */
    void (*handle)(void *context, const char *path, struct http_response *response);
    void *context;

    /* Past this, new clients wait in the kernel's backlog. */
    unsigned clients_max;

    /* Past this, the address's client that has gone longest without an answer is closed. */
    unsigned clients_per_address;

    /* From connecting, or from the last answer, until the next answer has been sent whole. */
    int64_t deadline_microseconds;
};

/* NULL, with errno set, if libmicrohttpd does not start. */
struct http *http_new(struct event_base *loop, const struct http_options *options);

/* What to listen for. Close its listeners before http_free. */
const struct listener_service *http_service(const struct http *http);

/* Closes every client. Takes NULL. */
void http_free(struct http *http);

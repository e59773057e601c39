/*
 * An HTTP server on the loop, by libmicrohttpd. It serves GET and HEAD to the clients that a
 * listener accepts for it. Their number, the memory of each and the time for a request are bounded.
 */
#pragma once

#include "base/buffer.h"
#include "net/listener.h"

struct event_base;
struct http;
struct http_client;
struct MHD_Connection;

enum http_status {
    HTTP_SWITCHING = 101,
    HTTP_OK = 200,
    HTTP_NOT_MODIFIED = 304,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_METHOD_NOT_ALLOWED = 405,
    HTTP_CONTENT_TOO_LARGE = 413,
    HTTP_UNAVAILABLE = 503,
};

/* Valid during the call that is given it. */
struct http_request {
    const char *path;      /* decoded, without the query, and untrusted */
    struct address client; /* behind a proxy, the one that the proxy names */
    struct MHD_Connection *connection;
};

/* Takes over a client's non-blocking socket. `context` is that of the options. */
typedef void http_take_socket(void *context, const struct http_request *request, int descriptor);

/* A handler gets this as HTTP_OK, "text/plain" and an empty body. */
struct http_response {
    enum http_status status;
    const char *type;
    struct buffer body;
    struct buffer headers;         /* see http_add_header */
    http_take_socket *take_socket; /* called once HTTP_SWITCHING has been sent */
};

/* Untrusted; NULL if the request has none of that name. */
const char *http_header(const struct http_request *request, const char *name);
const char *http_query(const struct http_request *request, const char *name);
const char *http_cookie(const struct http_request *request, const char *name);

/*
 * Lets a handler answer later: its response stays valid, and is sent by http_send_postponed. That
 * must be called once, after the handler has returned and before http_free, even if the client
 * goes.
 */
struct http_client *http_postpone(const struct http_request *request);
void http_send_postponed(struct http_client *client);

/* False if a browser says that another site's page made the request. */
bool http_is_same_origin(const struct http_request *request);

/* Copies both strings. */
void http_add_header(struct http_response *response, const char *name, const char *value);

/* Makes the response one line of plain text. */
void http_refuse(struct http_response *response, enum http_status status, const char *reason);

struct http_options {
    const char *name; /* for the log, such as "metrics" */

    void (*handle)(void *context, const struct http_request *request,
                   struct http_response *response);
    void *context;

    /* Past this, the service's clients wait in the backlog; http_add_client closes the oldest. */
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

/*
 * Takes over a socket that was accepted elsewhere; `server` is a struct http. If `is_proxy`, the
 * last address in X-Forwarded-For is believed, and the peer has no limit of its own.
 */
void http_add_client(void *server, int descriptor, const struct address *peer, bool is_proxy);

/* Closes every client. Takes NULL. */
void http_free(struct http *http);

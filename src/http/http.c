/*
 * libmicrohttpd watches its sockets with an epoll descriptor of its own, which the loop watches in
 * turn. It has no call to close a client, so we shut the socket down and let it find that out.
 */
#include "http/http.h"

#include "base/clock.h"

#include <event2/event.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

enum {
    CLIENT_MEMORY = 16 * 1024, /* holds a request's line and headers; longer ones are refused */
    MICROSECONDS_PER_MILLISECOND = 1000,
};

struct http_client {
    int descriptor;
    struct network site;
    struct event *deadline;
    TAILQ_ENTRY(http_client) in_clients;
};

struct http {
    struct http_options options;
    struct listener_service service;
    struct event_base *loop;
    struct MHD_Daemon *daemon;
    struct event *ready, *timer;
    TAILQ_HEAD(, http_client) clients; /* the nearest deadline first */
    unsigned client_count;
};

static void run(struct http *http)
{
    MHD_run(http->daemon);
    MHD_UNSIGNED_LONG_LONG milliseconds = 0;
    if (MHD_get_timeout(http->daemon, &milliseconds) == MHD_YES) {
        struct timeval wait = clock_timeval((int64_t)milliseconds * MICROSECONDS_PER_MILLISECOND);
        evtimer_add(http->timer, &wait);
    }
}

static void on_ready(evutil_socket_t unused, short what, void *http)
{
    (void)unused, (void)what;
    run(http);
}

static void on_deadline(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    shutdown(((struct http_client *)context)->descriptor, SHUT_RDWR);
}

static void start_deadline(struct http *http, struct http_client *client)
{
    struct timeval wait = clock_timeval(http->options.deadline_microseconds);
    evtimer_add(client->deadline, &wait);
    TAILQ_INSERT_TAIL(&http->clients, client, in_clients);
}

static struct http_client *add_client(struct http *http, struct MHD_Connection *connection)
{
    struct address peer = {0};
    address_from_socket(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr,
        &peer);
    struct http_client *client = xmalloc(sizeof *client);
    *client = (struct http_client){
        .descriptor =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
        .site = network_site(&peer),
        .deadline = evtimer_new(http->loop, on_deadline, client),
    };
    http->client_count++;
    start_deadline(http, client);
    return client;
}

static void on_connection(void *context, struct MHD_Connection *connection, void **socket_context,
                          enum MHD_ConnectionNotificationCode code)
{
    struct http *http = context;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *socket_context = add_client(http, connection);
        return;
    }
    struct http_client *client = *socket_context;
    TAILQ_REMOVE(&http->clients, client, in_clients);
    http->client_count--;
    event_free(client->deadline);
    free(client);
}

static void on_answered(void *context, struct MHD_Connection *connection, void **request_context,
                        enum MHD_RequestTerminationCode code)
{
    (void)request_context, (void)code;
    struct http *http = context;
    struct http_client *client =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    TAILQ_REMOVE(&http->clients, client, in_clients);
    start_deadline(http, client);
}

/* Frees the body. */
static enum MHD_Result respond(struct MHD_Connection *connection, struct http_response *response)
{
    struct MHD_Response *answer = MHD_create_response_from_buffer(
        response->body.length, response->body.data, MHD_RESPMEM_MUST_COPY);
    buffer_free(&response->body);
    if (answer == NULL)
        return MHD_NO;
    MHD_add_response_header(answer, MHD_HTTP_HEADER_CONTENT_TYPE, response->type);
    if (response->status == HTTP_METHOD_NOT_ALLOWED)
        MHD_add_response_header(answer, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
    enum MHD_Result queued = MHD_queue_response(connection, response->status, answer);
    MHD_destroy_response(answer);
    return queued;
}

static bool announces_body(struct MHD_Connection *connection)
{
    const char *length =
        MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_CONTENT_LENGTH);
    return (length != NULL && strcmp(length, "0") != 0) ||
           MHD_lookup_connection_value(connection, MHD_HEADER_KIND,
                                       MHD_HTTP_HEADER_TRANSFER_ENCODING) != NULL;
}

/*
 * Called once after the headers, and again after the whole request. An answer to the first call
 * closes the connection, which suits only a refusal.
 */
static enum MHD_Result
on_request(void *context, struct MHD_Connection *connection, const char *path, const char *method,
           const char *version, const char *upload,
           size_t *upload_size, /* NOLINT(readability-non-const-parameter): the library's type */
           void **request_context)
{
    (void)version, (void)upload, (void)upload_size;
    struct http *http = context;
    struct http_response response = {.status = HTTP_OK, .type = "text/plain"};
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0) {
        response.status = HTTP_METHOD_NOT_ALLOWED;
    } else if (announces_body(connection)) {
        response.status = HTTP_CONTENT_TOO_LARGE;
    } else if (*request_context == NULL) {
        *request_context = http;
        return MHD_YES;
    } else {
        http->options.handle(http->options.context, path, &response);
    }
    return respond(connection, &response);
}

/* Keeps an address within its share, before one more of its clients is added. */
static void make_room(struct http *http, const struct address *peer)
{
    const struct http_client *oldest = NULL;
    const struct http_client *client;
    unsigned count = 0;
    TAILQ_FOREACH (client, &http->clients, in_clients)
        if (network_contains(&client->site, peer) && count++ == 0)
            oldest = client;
    if (oldest != NULL && count >= http->options.clients_per_address)
        shutdown(oldest->descriptor, SHUT_RDWR);
}

static void on_accept(void *context, int descriptor, const struct address *peer)
{
    struct http *http = context;
    make_room(http, peer);
    struct sockaddr_storage storage;
    socklen_t size = address_to_socket(peer, &storage);
    /* On failure this closes the descriptor. */
    MHD_add_connection(http->daemon, descriptor, (struct sockaddr *)&storage, size);
    run(http);
}

static bool is_full(void *context)
{
    const struct http *http = context;
    return http->client_count >= http->options.clients_max;
}

struct http *http_new(struct event_base *loop, const struct http_options *options)
{
    struct http *http = xmalloc(sizeof *http);
    *http = (struct http){
        .options = *options,
        .service = {.name = options->name,
                    .context = http,
                    .accept = on_accept,
                    .is_full = is_full},
        .loop = loop,
    };
    TAILQ_INIT(&http->clients);
    http->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET, 0, NULL, NULL, on_request, http,
        MHD_OPTION_CONNECTION_LIMIT, options->clients_max, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        (size_t)CLIENT_MEMORY, MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
        MHD_OPTION_NOTIFY_COMPLETED, on_answered, http, MHD_OPTION_END);
    if (http->daemon == NULL) {
        free(http);
        return NULL;
    }
    int poller = MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    http->ready = event_new(loop, poller, EV_READ | EV_PERSIST, on_ready, http);
    http->timer = evtimer_new(loop, on_ready, http);
    event_add(http->ready, NULL);
    return http;
}

const struct listener_service *http_service(const struct http *http)
{
    return &http->service;
}

void http_free(struct http *http)
{
    if (http == NULL)
        return;
    event_free(http->ready);
    event_free(http->timer);
    MHD_stop_daemon(http->daemon);
    free(http);
}

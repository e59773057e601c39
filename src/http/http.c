/*
 * libmicrohttpd watches its sockets with an epoll descriptor of its own, which the loop watches in
 * turn. It has no call to close a client, so we shut the socket down and let it find that out.
 */
#include "http/http.h"

#include "base/clock.h"
#include "base/text.h"

#include <event2/event.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

enum {
    CLIENT_MEMORY = 16 * 1024, /* holds a request's line and headers; longer ones are refused */
    MICROSECONDS_PER_MILLISECOND = 1000,
};

struct http_client {
    int descriptor; /* -1 once it is shut down or taken over */
    struct address address;
    bool is_proxy;
    struct http *http;
    struct MHD_Connection *connection;
    struct http_response response; /* the one being made */
    bool postponed;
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
    bool adding_proxy; /* the client that is being added is one */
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

static void drop(struct http_client *client)
{
    if (client->descriptor >= 0)
        shutdown(client->descriptor, SHUT_RDWR);
    client->descriptor = -1;
}

static struct http_client *client_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void on_deadline(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    drop(context);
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
        .http = http,
        .connection = connection,
        .address = peer,
        .is_proxy = http->adding_proxy,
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
    buffer_free(&client->response.body);
    buffer_free(&client->response.headers);
    free(client);
}

static void on_answered(void *context, struct MHD_Connection *connection, void **request_context,
                        enum MHD_RequestTerminationCode code)
{
    (void)request_context, (void)code;
    struct http *http = context;
    struct http_client *client = client_of(connection);
    TAILQ_REMOVE(&http->clients, client, in_clients);
    start_deadline(http, client);
}

const char *http_header(const struct http_request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

const char *http_query(const struct http_request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

const char *http_cookie(const struct http_request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_COOKIE_KIND, name);
}

struct http_client *http_postpone(const struct http_request *request)
{
    struct http_client *client = client_of(request->connection);
    client->postponed = true;
    MHD_suspend_connection(client->connection);
    return client;
}

/* The library then calls on_request once more. */
void http_send_postponed(struct http_client *client)
{
    MHD_resume_connection(client->connection);
    evtimer_add(client->http->timer, &(struct timeval){0});
}

bool http_is_same_origin(const struct http_request *request)
{
    const char *origin = http_header(request, "Origin");
    const char *host = http_header(request, MHD_HTTP_HEADER_HOST);
    if (origin == NULL)
        return true;
    const char *slashes = strstr(origin, "//");
    return slashes != NULL && host != NULL && text_equal_nocase(slashes + 2, host);
}

void http_add_header(struct http_response *response, const char *name, const char *value)
{
    buffer_add(&response->headers, name, strlen(name) + 1);
    buffer_add(&response->headers, value, strlen(value) + 1);
}

void http_refuse(struct http_response *response, enum http_status status, const char *reason)
{
    response->status = status;
    response->type = "text/plain; charset=utf-8";
    buffer_clear(&response->body);
    buffer_printf(&response->body, "%s\n", reason);
}

/* A proxy adds its client at the end of the last such header; the rest is the client's claim. */
static enum MHD_Result read_forwarded(void *client, enum MHD_ValueKind kind, const char *name,
                                      const char *value)
{
    (void)kind;
    if (value == NULL || !text_equal_nocase(name, "X-Forwarded-For"))
        return MHD_YES;
    const char *last = value + strlen(value);
    while (last > value && strchr(", \t", last[-1]) == NULL)
        last--;
    struct network network;
    if (network_parse(last, &network))
        *(struct address *)client = network.base;
    return MHD_YES;
}

static struct http_request make_request(struct MHD_Connection *connection, const char *path)
{
    const struct http_client *client = client_of(connection);
    struct http_request request = {path, client->address, connection};
    if (client->is_proxy)
        MHD_get_connection_values(connection, MHD_HEADER_KIND, read_forwarded, &request.client);
    return request;
}

/* The taker gets a copy of the descriptor, so that the library can free all that it holds. */
static void on_switched(void *context, struct MHD_Connection *connection, void *request_context,
                        const char *early_bytes, size_t early_length, MHD_socket descriptor,
                        struct MHD_UpgradeResponseHandle *handle)
{
    (void)request_context, (void)early_bytes;
    struct http *http = context;
    struct http_client *client = client_of(connection);
    struct http_request request = make_request(connection, "");
    int copy = early_length == 0 ? fcntl(descriptor, F_DUPFD_CLOEXEC, 0) : -1;
    client->descriptor = -1;
    if (copy >= 0)
        client->response.take_socket(http->options.context, &request, copy);
    MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
    /* The library closes its own descriptor on its next run, and does not ask for one. */
    event_active(http->ready, EV_READ, 0);
}

/* Frees the response's buffers. */
static enum MHD_Result respond(struct http *http, struct MHD_Connection *connection,
                               struct http_response *response)
{
    struct MHD_Response *answer =
        response->status == HTTP_SWITCHING
            ? MHD_create_response_for_upgrade(on_switched, http)
            : MHD_create_response_from_buffer(response->body.length, response->body.data,
                                              MHD_RESPMEM_MUST_COPY);
    if (response->status != HTTP_SWITCHING)
        http_add_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, response->type);
    for (size_t at = 0; answer != NULL && at < response->headers.length;) {
        const char *name = response->headers.data + at;
        const char *value = name + strlen(name) + 1;
        MHD_add_response_header(answer, name, value);
        at += strlen(name) + strlen(value) + 2;
    }
    buffer_free(&response->body);
    buffer_free(&response->headers);
    if (answer == NULL)
        return MHD_NO;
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
    struct http_client *client = client_of(connection);
    struct http_response *response = &client->response;
    if (client->postponed) {
        client->postponed = false;
        return respond(http, connection, response);
    }
    *response = (struct http_response){.status = HTTP_OK, .type = "text/plain"};
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0) {
        response->status = HTTP_METHOD_NOT_ALLOWED;
    } else if (announces_body(connection)) {
        response->status = HTTP_CONTENT_TOO_LARGE;
    } else if (*request_context == NULL) {
        *request_context = http;
        return MHD_YES;
    } else {
        struct http_request request = make_request(connection, path);
        http->options.handle(http->options.context, &request, response);
    }
    return client->postponed ? MHD_YES : respond(http, connection, response);
}

/* Keeps the clients from a network, or with NULL all, within `most` as one more is added. */
static void make_room(struct http *http, const struct network *network, unsigned most)
{
    struct http_client *oldest = NULL;
    struct http_client *client;
    unsigned count = 0;
    TAILQ_FOREACH (client, &http->clients, in_clients)
        if (client->descriptor >= 0 &&
            (network == NULL || network_contains(network, &client->address)) && count++ == 0)
            oldest = client;
    if (oldest != NULL && count >= most)
        drop(oldest);
}

void http_add_client(void *server, int descriptor, const struct address *peer, bool is_proxy)
{
    struct http *http = server;
    struct network site = network_site(peer);
    if (!is_proxy)
        make_room(http, &site, http->options.clients_per_address);
    make_room(http, NULL, http->options.clients_max);
    http->adding_proxy = is_proxy;
    struct sockaddr_storage storage;
    socklen_t size = address_to_socket(peer, &storage);
    /* On failure this closes the descriptor. */
    MHD_add_connection(http->daemon, descriptor, (struct sockaddr *)&storage, size);
    run(http);
}

static void on_accept(void *http, int descriptor, const struct address *peer)
{
    http_add_client(http, descriptor, peer, false);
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
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_UPGRADE | MHD_ALLOW_SUSPEND_RESUME, 0,
        NULL, NULL, on_request, http, MHD_OPTION_CONNECTION_LIMIT, 2 * options->clients_max,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CLIENT_MEMORY, MHD_OPTION_NOTIFY_CONNECTION,
        on_connection, http, MHD_OPTION_NOTIFY_COMPLETED, on_answered, http, MHD_OPTION_END);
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

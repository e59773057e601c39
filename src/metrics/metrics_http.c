#include "metrics/metrics_http.h"

#include "base/clock.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <stdlib.h>

enum {
    TICK_MICROSECONDS = MICROSECONDS_PER_SECOND / 4,
    CLIENT_TIMEOUT_SECONDS = 10,
    MOST_HEADER_BYTES = 8192,
    ALREADY_LISTENING = 0
};

struct attachment {
    int socket;
    struct evhttp_bound_socket *bound;
};

struct metrics_http {
    struct listener_service service;
    struct event_base *loop;
    struct evhttp *server;
    struct metrics *metrics;
    metrics_read_gauges *gather;
    void *context;
    struct attachment *sockets;
    size_t socket_count;
    struct event *tick; /* pending while there is a socket */
    int64_t tick_due;
};

static void reply(struct evhttp_request *request, int status, const char *type, const char *text)
{
    evhttp_add_header(evhttp_request_get_output_headers(request), "Content-Type", type);
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add_printf(evhttp_request_get_output_buffer(request), "%s", text);
    evhttp_send_reply(request, status, NULL, NULL);
}

static void serve_metrics(struct evhttp_request *request, void *context)
{
    const struct metrics_http *http = context;
    struct metrics_gauges gauges = http->gather(http->context);
    struct buffer text = {0};
    metrics_print(http->metrics, &gauges, &text);
    reply(request, HTTP_OK, "text/plain; version=0.0.4; charset=utf-8", buffer_text(&text));
    buffer_free(&text);
}

static void serve_health(struct evhttp_request *request, void *context)
{
    const struct metrics_http *http = context;
    if (http->gather(http->context).store_healthy)
        reply(request, HTTP_OK, "text/plain", "ok\n");
    else
        reply(request, HTTP_SERVUNAVAIL, "text/plain", "the store is failing\n");
}

static void serve_unknown(struct evhttp_request *request, void *context)
{
    (void)context;
    reply(request, HTTP_NOTFOUND, "text/plain", "try /metrics or /healthz\n");
}

/* Out of descriptors, the socket stays readable and the loop would spin. The next tick resumes. */
static void pause_accepting(struct evconnlistener *listener, void *context)
{
    (void)context;
    evconnlistener_disable(listener);
}

static void schedule_tick(struct metrics_http *http)
{
    struct timeval interval = clock_timeval(TICK_MICROSECONDS);
    event_base_update_cache_time(http->loop);
    http->tick_due = clock_microseconds() + TICK_MICROSECONDS;
    evtimer_add(http->tick, &interval);
}

static void on_tick(evutil_socket_t unused, short events, void *context)
{
    (void)unused;
    (void)events;
    struct metrics_http *http = context;
    metrics_observe(&http->metrics->loop_lag, clock_microseconds() - http->tick_due);
    for (size_t i = 0; i < http->socket_count; i++)
        evconnlistener_enable(evhttp_bound_socket_get_listener(http->sockets[i].bound));
    schedule_tick(http);
}

static void attach(void *context, int socket)
{
    struct metrics_http *http = context;
    struct evconnlistener *listener = evconnlistener_new(
        http->loop, NULL, NULL, LEV_OPT_CLOSE_ON_EXEC, ALREADY_LISTENING, socket);
    evconnlistener_set_error_cb(listener, pause_accepting);
    *APPEND(http->sockets, http->socket_count) =
        (struct attachment){socket, evhttp_bind_listener(http->server, listener)};
    schedule_tick(http);
}

static void detach(void *context, int socket)
{
    struct metrics_http *http = context;
    for (size_t i = 0; i < http->socket_count; i++)
        if (http->sockets[i].socket == socket) {
            evhttp_del_accept_socket(http->server, http->sockets[i].bound);
            http->sockets[i] = http->sockets[--http->socket_count];
            break;
        }
    if (http->socket_count == 0)
        evtimer_del(http->tick);
}

struct metrics_http *metrics_http_start(struct event_base *loop, struct metrics *metrics,
                                        metrics_read_gauges *gather, void *context)
{
    struct metrics_http *http = xmalloc(sizeof *http);
    *http = (struct metrics_http){.loop = loop,
                                  .server = evhttp_new(loop),
                                  .metrics = metrics,
                                  .gather = gather,
                                  .context = context,
                                  .tick = evtimer_new(loop, on_tick, http)};
    /* evhttp has no function that takes an accepted socket, so it must do its own accepting. */
    http->service = (struct listener_service){
        .name = "metrics", .context = http, .attach = attach, .detach = detach};
    evhttp_set_allowed_methods(http->server, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
    evhttp_set_timeout(http->server, CLIENT_TIMEOUT_SECONDS);
    evhttp_set_max_headers_size(http->server, MOST_HEADER_BYTES);
    evhttp_set_max_body_size(http->server, 0);
    evhttp_set_cb(http->server, "/metrics", serve_metrics, http);
    evhttp_set_cb(http->server, "/healthz", serve_health, http);
    evhttp_set_gencb(http->server, serve_unknown, NULL);
    return http;
}

const struct listener_service *metrics_http_service(const struct metrics_http *http)
{
    return &http->service;
}

void metrics_http_stop(struct metrics_http *http)
{
    if (http == NULL)
        return;
    evhttp_free(http->server);
    event_free(http->tick);
    free(http->sockets);
    free(http);
}

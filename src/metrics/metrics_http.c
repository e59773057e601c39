#include "metrics/metrics_http.h"

#include "base/clock.h"
#include "http/http.h"

#include <event2/event.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICK_MICROSECONDS = MICROSECONDS_PER_SECOND / 4,
    CLIENTS_MAX = 16,
    CLIENTS_PER_ADDRESS = 8,
    DEADLINE_MICROSECONDS = 10 * MICROSECONDS_PER_SECOND,
};

struct metrics_http {
    struct event_base *loop;
    struct http *server;
    struct metrics *metrics;
    metrics_read_gauges *gather;
    void *context;
    struct event *tick; /* pending while the lag is measured */
    int64_t tick_due;
};

static void serve(void *context, const struct http_request *request, struct http_response *response)
{
    const char *path = request->path;
    const struct metrics_http *http = context;
    if (strcmp(path, "/metrics") == 0) {
        struct metrics_gauges gauges = http->gather(http->context);
        response->type = "text/plain; version=0.0.4; charset=utf-8";
        metrics_print(http->metrics, &gauges, &response->body);
    } else if (strcmp(path, "/healthz") == 0) {
        bool healthy = http->gather(http->context).store_healthy;
        response->status = healthy ? HTTP_OK : HTTP_UNAVAILABLE;
        buffer_add_text(&response->body, healthy ? "ok\n" : "the store is failing\n");
    } else {
        response->status = HTTP_NOT_FOUND;
        buffer_add_text(&response->body, "try /metrics or /healthz\n");
    }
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
    (void)unused, (void)events;
    struct metrics_http *http = context;
    metrics_observe(&http->metrics->loop_lag, clock_microseconds() - http->tick_due);
    schedule_tick(http);
}

struct metrics_http *metrics_http_start(struct event_base *loop, struct metrics *metrics,
                                        metrics_read_gauges *gather, void *context)
{
    struct metrics_http *http = xmalloc(sizeof *http);
    struct http_options options = {
        .name = "metrics",
        .handle = serve,
        .context = http,
        .clients_max = CLIENTS_MAX,
        .clients_per_address = CLIENTS_PER_ADDRESS,
        .deadline_microseconds = DEADLINE_MICROSECONDS,
    };
    *http = (struct metrics_http){.loop = loop,
                                  .server = http_new(loop, &options),
                                  .metrics = metrics,
                                  .gather = gather,
                                  .context = context,
                                  .tick = evtimer_new(loop, on_tick, http)};
    if (http->server != NULL)
        return http;
    metrics_http_stop(http);
    return NULL;
}

void metrics_http_measure_lag(struct metrics_http *http, bool measure)
{
    if (!measure)
        evtimer_del(http->tick);
    else if (!evtimer_pending(http->tick, NULL))
        schedule_tick(http);
}

const struct listener_service *metrics_http_service(const struct metrics_http *http)
{
    return http_service(http->server);
}

void metrics_http_stop(struct metrics_http *http)
{
    if (http == NULL)
        return;
    http_free(http->server);
    event_free(http->tick);
    free(http);
}

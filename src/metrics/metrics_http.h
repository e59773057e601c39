/* Serves /metrics and /healthz on sockets that it is given, and measures the loop's lag. */
#pragma once

#include "metrics/metrics.h"
#include "net/listener.h"

struct event_base;
struct metrics_http;

typedef struct metrics_gauges metrics_read_gauges(void *context);

/* Borrows `metrics`. NULL, with errno set, if the HTTP server does not start. */
struct metrics_http *metrics_http_start(struct event_base *loop, struct metrics *metrics,
                                        metrics_read_gauges *gather, void *context);

/* Measuring wakes the loop four times a second, so it is off until asked for. */
void metrics_http_measure_lag(struct metrics_http *http, bool measure);

/* What to listen for. Close its listeners before metrics_http_stop. */
const struct listener_service *metrics_http_service(const struct metrics_http *http);

/* Takes NULL. */
void metrics_http_stop(struct metrics_http *http);

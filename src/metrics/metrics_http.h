/* Serves /metrics and /healthz on sockets that it is given, and measures the loop's lag. */
#pragma once

#include "metrics/metrics.h"

struct event_base;
struct metrics_http;

typedef struct metrics_gauges metrics_read_gauges(void *context);

/* Borrows `metrics`. With no socket attached it does nothing, and costs nothing. */
NEVER_NULL struct metrics_http *metrics_http_start(struct event_base *loop, struct metrics *metrics,
                                                   metrics_read_gauges *gather, void *context);

/* The socket listens already, and stays the caller's, who detaches it before closing it. */
void metrics_http_attach(struct metrics_http *http, int socket);
void metrics_http_detach(struct metrics_http *http, int socket);

/* Takes NULL. */
void metrics_http_stop(struct metrics_http *http);

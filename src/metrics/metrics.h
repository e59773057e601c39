/*
 * What the daemon counts, and its Prometheus text. The counters are plain fields that the loop's
 * thread adds to; all start at zero. metrics_http.h serves them.
 */
#pragma once

#include "base/buffer.h"
#include "net/connection.h"

#include <stdbool.h>
#include <stdint.h>

/* Why a client or a request was turned away. */
enum refusal {
    REFUSAL_FULL,
    REFUSAL_SESSIONS_PER_ADDRESS,
    REFUSAL_CONNECT_RATE,
    REFUSAL_BANNED,
    REFUSAL_DESCRIPTORS,
    REFUSAL_PROXY_HEADER,
    REFUSAL_LOGIN_RATE,
    REFUSAL_REGISTRATION_RATE,
    REFUSAL_DRAINING,
    REFUSAL_COUNT
};

/* How a game ended. */
enum finish { FINISH_WON, FINISH_DIED, FINISH_ABANDONED, FINISH_COUNT };

enum { HISTOGRAM_BUCKETS = 14 };

/* Counts durations, in buckets from 25 microseconds to a second. */
struct histogram {
    uint64_t buckets[HISTOGRAM_BUCKETS]; /* not cumulative; metrics_print adds them up */
    uint64_t count;
    uint64_t microseconds; /* the sum of all */
};

struct metrics {
    uint64_t connections[TRANSPORT_COUNT];
    uint64_t refusals[REFUSAL_COUNT];
    uint64_t keys;
    uint64_t turns; /* commands that took game time */
    uint64_t finished[FINISH_COUNT];
    uint64_t bytes_received;
    uint64_t bytes_sent;
    uint64_t logins;
    uint64_t login_failures;
    uint64_t save_failures;
    uint64_t reloads;
    uint64_t reload_failures;
    struct histogram key_to_frame;
    struct histogram loop_lag;
};

/* The values that go up and down. They are not kept, but worked out when somebody asks. */
struct metrics_gauges {
    uint64_t sessions[TRANSPORT_COUNT];
    uint64_t session_limit;
    uint64_t games;
    uint64_t watchers;
    uint64_t save_queue;
    uint64_t accounts;
    uint64_t database_bytes, recording_bytes, free_bytes;
    uint64_t last_backup; /* Unix time, or 0 */
    int64_t start_time;   /* Unix time */
    bool store_healthy;
    bool draining;
};

void metrics_observe(struct histogram *histogram, int64_t microseconds);

/* A word such as "banned", for both the metric's label and the log. */
const char *metrics_refusal_name(enum refusal refusal);

void metrics_print(const struct metrics *metrics, const struct metrics_gauges *gauges,
                   struct buffer *out);

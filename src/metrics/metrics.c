#include "metrics/metrics.h"

#include "base/clock.h"

#include <inttypes.h>
#include <stddef.h>

/* The upper end of each bucket, in microseconds. */
static const int64_t bounds[HISTOGRAM_BUCKETS] = {
    25, 50, 100, 250, 500, 1000, 2500, 5000, 10000, 25000, 50000, 100000, 250000, 1000000};

static const char *const refusal_names[REFUSAL_COUNT] = {
    [REFUSAL_FULL] = "full",
    [REFUSAL_SESSIONS_PER_ADDRESS] = "sessions_per_address",
    [REFUSAL_CONNECT_RATE] = "connect_rate",
    [REFUSAL_BANNED] = "banned",
    [REFUSAL_DESCRIPTORS] = "descriptors",
    [REFUSAL_PROXY_HEADER] = "proxy_header",
    [REFUSAL_LOGIN_RATE] = "login_rate",
    [REFUSAL_REGISTRATION_RATE] = "registration_rate",
    [REFUSAL_DRAINING] = "draining",
};

/* One metric: a single value, or one for each value of its label. */
struct family {
    const char *name;
    const char *help;
    const uint64_t *values;
    const char *label;
    const char *(*label_value)(size_t index);
    size_t label_count;
};

#define BY(label_name, value, count)                                                               \
    .label = (label_name), .label_value = (value), .label_count = (count)

static const char *transport_label(size_t index)
{
    return transport_name((enum transport)index);
}

static const char *refusal_label(size_t index)
{
    return refusal_names[index];
}

static const char *finish_label(size_t index)
{
    static const char *const names[FINISH_COUNT] = {"won", "died", "abandoned"};
    return names[index];
}

static const char *version_label(size_t index)
{
    (void)index;
    return PACKAGE_VERSION;
}

void metrics_observe(struct histogram *histogram, int64_t microseconds)
{
    histogram->count++;
    histogram->microseconds += microseconds > 0 ? (uint64_t)microseconds : 0;
    for (int i = 0; i < HISTOGRAM_BUCKETS; i++)
        if (microseconds <= bounds[i]) {
            histogram->buckets[i]++;
            return;
        }
}

const char *metrics_refusal_name(enum refusal refusal)
{
    return refusal_names[refusal];
}

static void print_heading(const char *name, const char *type, const char *help, struct buffer *out)
{
    buffer_printf(out, "# HELP gloamd_%s %s\n# TYPE gloamd_%s %s\n", name, help, name, type);
}

static void print_family(const struct family *family, const char *type, struct buffer *out)
{
    print_heading(family->name, type, family->help, out);
    if (family->label == NULL)
        buffer_printf(out, "gloamd_%s %" PRIu64 "\n", family->name, family->values[0]);
    for (size_t i = 0; i < family->label_count; i++)
        buffer_printf(out, "gloamd_%s{%s=\"%s\"} %" PRIu64 "\n", family->name, family->label,
                      family->label_value(i), family->values[i]);
}

static void print_histogram(const char *name, const char *help, const struct histogram *histogram,
                            struct buffer *out)
{
    print_heading(name, "histogram", help, out);
    uint64_t so_far = 0;
    for (int i = 0; i < HISTOGRAM_BUCKETS; i++) {
        so_far += histogram->buckets[i];
        buffer_printf(out, "gloamd_%s_bucket{le=\"%g\"} %" PRIu64 "\n", name,
                      (double)bounds[i] / MICROSECONDS_PER_SECOND, so_far);
    }
    buffer_printf(out, "gloamd_%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, histogram->count);
    buffer_printf(out, "gloamd_%s_sum %.6f\n", name,
                  (double)histogram->microseconds / MICROSECONDS_PER_SECOND);
    buffer_printf(out, "gloamd_%s_count %" PRIu64 "\n", name, histogram->count);
}

static void print_gauges(const struct metrics_gauges *gauges, struct buffer *out)
{
    const uint64_t one = 1;
    const uint64_t healthy = gauges->store_healthy;
    const uint64_t draining = gauges->draining;
    const uint64_t started = (uint64_t)gauges->start_time;
    const struct family families[] = {
        {"sessions", "Clients connected.", gauges->sessions,
         BY("transport", transport_label, TRANSPORT_COUNT)},
        {"session_limit", "Most sessions allowed.", .values = &gauges->session_limit},
        {"games", "Games being played.", .values = &gauges->games},
        {"watchers", "Sessions that watch a game.", .values = &gauges->watchers},
        {"save_queue", "Requests that wait for the store.", .values = &gauges->save_queue},
        {"store_healthy", "1 while the store can write.", .values = &healthy},
        {"draining", "1 while no new game may start.", .values = &draining},
        {"start_time_seconds", "When the daemon started, in Unix time.", .values = &started},
        {"build_info", "Always 1; the label is the version.", &one,
         BY("version", version_label, 1)},
        {"accounts", "Accounts that exist.", .values = &gauges->accounts},
        {"database_bytes", "Size of the database and its log.", .values = &gauges->database_bytes},
        {"recording_bytes", "Size of all recordings.", .values = &gauges->recording_bytes},
        {"disk_free_bytes", "Room left for the state folder.", .values = &gauges->free_bytes},
        {"last_backup_time_seconds", "When a backup was last written, in Unix time; 0 if never.",
         .values = &gauges->last_backup},
    };
    for (size_t i = 0; i < COUNT_OF(families); i++)
        print_family(&families[i], "gauge", out);
}

static void print_counters(const struct metrics *metrics, struct buffer *out)
{
    const struct family families[] = {
        {"connections_total", "Clients let in.", metrics->connections,
         BY("transport", transport_label, TRANSPORT_COUNT)},
        {"refusals_total", "Clients and requests turned away.", metrics->refusals,
         BY("reason", refusal_label, REFUSAL_COUNT)},
        {"keys_total", "Keys typed.", .values = &metrics->keys},
        {"turns_total", "Commands that took game time.", .values = &metrics->turns},
        {"finished_games_total", "Games that have ended.", metrics->finished,
         BY("outcome", finish_label, FINISH_COUNT)},
        {"received_bytes_total", "Bytes from clients.", .values = &metrics->bytes_received},
        {"sent_bytes_total", "Bytes to clients.", .values = &metrics->bytes_sent},
        {"logins_total", "Log-ins, by password or by key.", .values = &metrics->logins},
        {"login_failures_total", "Wrong names and passwords.", .values = &metrics->login_failures},
        {"save_failures_total", "Requests that the store failed.",
         .values = &metrics->save_failures},
        {"reloads_total", "Reloads, failed ones included.", .values = &metrics->reloads},
        {"reload_failures_total", "Reloads that found errors.",
         .values = &metrics->reload_failures},
    };
    for (size_t i = 0; i < COUNT_OF(families); i++)
        print_family(&families[i], "counter", out);
}

void metrics_print(const struct metrics *metrics, const struct metrics_gauges *gauges,
                   struct buffer *out)
{
    print_gauges(gauges, out);
    print_counters(metrics, out);
    print_histogram("key_to_frame_seconds", "From reading a key to writing its frame.",
                    &metrics->key_to_frame, out);
    print_histogram("loop_lag_seconds", "How late a timer on the event loop fires.",
                    &metrics->loop_lag, out);
}

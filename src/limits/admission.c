#include "limits/admission.h"

#include "base/clock.h"
#include "base/json_map.h"
#include "base/rate_limit.h"
#include "base/table.h"
#include "limits/name_key.h"
#include "limits/refusal_log.h"

#include <assert.h>
#include <event2/event.h>
#include <stdlib.h>
#include <string.h>

#define SECOND ((int64_t)MICROSECONDS_PER_SECOND)
#define MINUTE (SECONDS_PER_MINUTE * SECOND)
#define HOUR (SECONDS_PER_HOUR * SECOND)

enum {
    SWEEP_SECONDS = 10,
    FREE_FAILURES = 2,  /* each further one doubles the delay */
    MOST_FAILURES = 20, /* then the address is refused */
    HASHES_PER_ADDRESS = 4,
    FIRST_DELAY = MICROSECONDS_PER_SECOND / 4,
    LONGEST_DELAY = 4 * MICROSECONDS_PER_SECOND
};

/* What one address, or one account name, has used lately. */
struct record {
    int sessions;
    struct rate_limit connects, registrations;
    struct rate_limit failures; /* each costs a minute, so one is forgotten each minute */
    int hashes;                 /* passwords being hashed for an address */

    /* Of a name: the address that failed last, and how often in a row. */
    struct network failed_from;
    int64_t failed_in_a_row;
};

struct admission {
    struct config_limits limits;
    struct metrics *metrics;
    struct refusal_log *log;
    struct table addresses; /* struct network to struct record */
    struct table names;     /* struct name_key to a record of failures only */
    struct event *sweep;    /* pending while there are records */
};

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Uses up one of `limit` in each `period`. A limit of 0 is none. */
static bool take_one(struct rate_limit *rate, int limit, int64_t period, int64_t now)
{
    return limit == 0 || rate_limit_take(rate, period / limit, period, now);
}

/* The failed attempts that are not yet forgotten. */
static int64_t failures(const struct record *record, int64_t now)
{
    return MOST_FAILURES -
           rate_limit_credit(&record->failures, MOST_FAILURES * MINUTE, now) / MINUTE;
}

/* Frees a record that has become the same as a new one. */
static bool free_if_unused(void *value, void *context)
{
    struct record *record = value;
    int64_t now = *(const int64_t *)context;
    if (record->sessions > 0 || record->hashes > 0 || failures(record, now) > 0 ||
        rate_limit_credit(&record->connects, MINUTE, now) < MINUTE ||
        rate_limit_credit(&record->registrations, HOUR, now) < HOUR)
        return false;
    free(record);
    return true;
}

static void schedule_sweep(struct admission *admission)
{
    if (!evtimer_pending(admission->sweep, NULL))
        evtimer_add(admission->sweep, &(struct timeval){.tv_sec = SWEEP_SECONDS});
}

static void on_sweep(evutil_socket_t unused, short events, void *context)
{
    (void)unused;
    (void)events;
    struct admission *admission = context;
    int64_t now = clock_microseconds();
    table_sweep(&admission->addresses, free_if_unused, &now);
    table_sweep(&admission->names, free_if_unused, &now);
    if (admission->addresses.count + admission->names.count > 0)
        schedule_sweep(admission);
}

static struct record *record_in(struct admission *admission, struct table *table, const void *key,
                                size_t length)
{
    struct record *record = table_get(table, key, length);
    if (record == NULL) {
        record = xcalloc(1, sizeof *record);
        table_put(table, key, length, record);
        schedule_sweep(admission);
    }
    return record;
}

static struct record *record_of_address(struct admission *admission, const struct address *address)
{
    struct network key = network_site(address);
    return record_in(admission, &admission->addresses, &key, sizeof key);
}

static struct record *record_of_name(struct admission *admission, const char *name)
{
    struct name_key key = name_key(name);
    return record_in(admission, &admission->names, &key, sizeof key);
}

struct admission *admission_new(struct event_base *loop, struct metrics *metrics)
{
    struct admission *admission = xcalloc(1, sizeof *admission);
    admission->metrics = metrics;
    admission->log = refusal_log_new(loop);
    admission->sweep = evtimer_new(loop, on_sweep, admission);
    return admission;
}

void admission_set_limits(struct admission *admission, const struct config_limits *limits)
{
    admission->limits = *limits;
}

void admission_free(struct admission *admission)
{
    if (admission == NULL)
        return;
    event_free(admission->sweep);
    refusal_log_free(admission->log);
    table_free(&admission->addresses, free);
    table_free(&admission->names, free);
    free(admission);
}

void admission_note_refusal(struct admission *admission, struct admission_client client,
                            enum refusal refusal)
{
    admission->metrics->refusals[refusal]++;
    refusal_log_add(admission->log, client.transport, client.address, refusal);
}

const char *admission_enter(struct admission *admission, struct admission_client client,
                            int64_t now)
{
    struct record *record = record_of_address(admission, client.address);
    int most = admission->limits.sessions_per_address;
    if (!take_one(&record->connects, admission->limits.connects_per_minute, MINUTE, now)) {
        admission_note_refusal(admission, client, REFUSAL_CONNECT_RATE);
        return "Your address is connecting too often. Please wait a minute.";
    }
    if (most > 0 && record->sessions >= most) {
        admission_note_refusal(admission, client, REFUSAL_SESSIONS_PER_ADDRESS);
        return "Too many sessions come from your address. Please close one first.";
    }
    record->sessions++;
    return NULL;
}

void admission_leave(struct admission *admission, const struct address *address)
{
    struct record *record = record_of_address(admission, address);
    assert(record->sessions > 0);
    record->sessions--;
}

void admission_count_session(struct admission *admission, const struct address *address)
{
    record_of_address(admission, address)->sessions++;
}

static void add_failure(struct record *record, int64_t now)
{
    take_one(&record->failures, MOST_FAILURES, MOST_FAILURES * MINUTE, now);
}

static const char *refuse_after_failures(struct admission *admission,
                                         struct admission_client client, int64_t now)
{
    if (failures(record_of_address(admission, client.address), now) < MOST_FAILURES)
        return NULL;
    admission_note_refusal(admission, client, REFUSAL_LOGIN_RATE);
    return "Too many failed attempts came from your address. Please wait a minute.";
}

const char *admission_register(struct admission *admission, struct admission_client client,
                               int64_t now)
{
    struct record *record = record_of_address(admission, client.address);
    if (take_one(&record->registrations, admission->limits.registrations_per_hour, HOUR, now))
        return NULL;
    admission_note_refusal(admission, client, REFUSAL_REGISTRATION_RATE);
    return "Too many accounts were made from your address. Please try again later.";
}

void admission_undo_register(struct admission *admission, const struct address *address,
                             int64_t now)
{
    struct record *record = record_of_address(admission, address);
    if (admission->limits.registrations_per_hour > 0)
        rate_limit_charge(&record->registrations, -HOUR / admission->limits.registrations_per_hour,
                          HOUR, now);
}

static int64_t delay_after(int64_t failure_count)
{
    if (failure_count <= FREE_FAILURES)
        return 0;
    int64_t delay = (int64_t)FIRST_DELAY << (failure_count - FREE_FAILURES - 1);
    return delay < LONGEST_DELAY ? delay : LONGEST_DELAY;
}

const char *admission_log_in(struct admission *admission, struct admission_client client,
                             const char *name, int64_t now, int64_t *delay)
{
    *delay = 0;
    const char *refusal = refuse_after_failures(admission, client, now);
    if (refusal == NULL)
        *delay = delay_after(later(failures(record_of_address(admission, client.address), now),
                                   failures(record_of_name(admission, name), now)));
    return refusal;
}

bool admission_begin_hash(struct admission *admission, struct admission_client client, int64_t now,
                          const char **refusal)
{
    /* Each hash under way may yet fail, so more connections give an address no more guesses. */
    struct record *record = record_of_address(admission, client.address);
    *refusal = refuse_after_failures(admission, client, now);
    if (record->hashes == HASHES_PER_ADDRESS ||
        failures(record, now) + record->hashes >= MOST_FAILURES)
        return false;
    record->hashes++;
    return true;
}

void admission_end_hash(struct admission *admission, const struct address *address)
{
    struct record *record = record_of_address(admission, address);
    assert(record->hashes > 0);
    record->hashes--;
}

void admission_log_in_failed(struct admission *admission, const struct address *address,
                             const char *name, int64_t now)
{
    add_failure(record_of_address(admission, address), now);
    struct record *record = record_of_name(admission, name);
    add_failure(record, now);
    if (!network_contains(&record->failed_from, address))
        record->failed_in_a_row = 0;
    record->failed_from = network_site(address);
    record->failed_in_a_row++;
}

void admission_log_in_succeeded(struct admission *admission, const struct address *address,
                                const char *name, int64_t now)
{
    struct record *record = record_of_name(admission, name);
    if (!network_contains(&record->failed_from, address))
        return;
    /* Failures that time has already forgiven are not forgiven twice. */
    int64_t slips = failures(record, now);
    if (slips > record->failed_in_a_row)
        slips = record->failed_in_a_row;
    record->failed_in_a_row = 0;
    rate_limit_charge(&record->failures, -slips * MINUTE, MOST_FAILURES * MINUTE, now);
    rate_limit_charge(&record_of_address(admission, address)->failures, -slips * MINUTE,
                      MOST_FAILURES * MINUTE, now);
}

static const struct json_map record_members[] = {
    JSON_MAP("connects", NUMBER, struct record, connects.empty_at),
    JSON_MAP("registrations", NUMBER, struct record, registrations.empty_at),
    JSON_MAP("failures", NUMBER, struct record, failures.empty_at),
    {0},
};

static void write_address(void *addresses, const void *key, void *record)
{
    struct network site;
    char text[ADDRESS_TEXT_SIZE];
    memcpy(&site, key, sizeof site);
    json_object_set_new(addresses, network_to_text(&site, text),
                        json_map_write(record_members, record));
}

static void write_name(void *names, const void *key, void *record)
{
    char name[NAME_KEY_SIZE + 1] = {0};
    memcpy(name, key, NAME_KEY_SIZE);
    json_object_set_new(names, name, json_map_write(record_members, record));
}

json_t *admission_write(const struct admission *admission)
{
    json_t *addresses = json_object(), *names = json_object();
    table_each(&admission->addresses, write_address, addresses);
    table_each(&admission->names, write_name, names);
    return json_pack("{so so}", "addresses", addresses, "names", names);
}

void admission_read(struct admission *admission, const json_t *state)
{
    const char *key;
    const json_t *record;
    struct network site;
    json_object_foreach (json_object_get(state, "addresses"), key, record)
        if (network_parse(key, &site))
            json_map_read(record_members, record, record_of_address(admission, &site.base));
    json_object_foreach (json_object_get(state, "names"), key, record)
        json_map_read(record_members, record, record_of_name(admission, key));
}

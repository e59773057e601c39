#include "store/store.h"

#include "base/clock.h"
#include "base/codec.h"
#include "store/blobs.h"
#include "store/integrity.h"
#include "store/probe.h"
#include "store/queue.h"
#include "store/schema.h"
#include "store/transaction.h"
#include "store/xlogfile.h"

#include <errno.h>
#include <event2/event.h>
#include <fcntl.h>
#include <limits.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    DATABASE_QUEUE = 65536, /* a clean stop sends a snapshot of every game at once */
    PASSWORD_QUEUE = 256
};

static const struct timeval garbage_interval = {.tv_sec = SECONDS_PER_HOUR};

/* The kernel drops this lock however the process ends, so it is never stale. */
static bool lock_folder(struct store *store, struct buffer *error)
{
    store->folder_lock = open(store->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (store->folder_lock >= 0 && flock(store->folder_lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        buffer_printf(error, "state folder %s is in use by another gloamd", store->folder);
    else
        buffer_printf(error, "cannot lock state folder %s: %s", store->folder, strerror(errno));
    return false;
}

static void read_daily_secret(struct store *store)
{
    struct database *database = &store->database;
    sqlite3_stmt *row = database_first(
        database, QUERY("SELECT bytes FROM secrets WHERE name = 'daily' AND length(bytes) = ?",
                        NUMBER(DAILY_SECRET_SIZE)));
    if (row != NULL) {
        memcpy(store->daily_secret, sqlite3_column_blob(row, 0), DAILY_SECRET_SIZE);
        return;
    }
    randombytes_buf(store->daily_secret, DAILY_SECRET_SIZE);
    database_change(database, QUERY("REPLACE INTO secrets VALUES ('daily', ?)",
                                    BYTES(store->daily_secret, DAILY_SECRET_SIZE)));
}

static bool read_at_start(struct store *store, struct buffer *error)
{
    read_daily_secret(store);
    xlogfile_reserve_ids(store);
    /* A journal batch may name a snapshot whose write failed. That id must not be used again. */
    store->newest_snapshot = database_number(
        &store->database,
        PLAIN_QUERY("SELECT max(ifnull((SELECT max(id) FROM snapshots), 0),"
                    " ifnull((SELECT max(newest_snapshot) FROM journal_batches), 0))"));
    if (database_reset(&store->database))
        return true;
    database_explain_opening(&store->database, store->database_path, error);
    return false;
}

static struct worker *start_worker(struct event_base *loop, struct worker_options options,
                                   struct buffer *error)
{
    struct worker *worker = worker_start(loop, &options);
    if (worker == NULL)
        buffer_printf(error, "cannot start the %s thread: %s", options.name, strerror(errno));
    return worker;
}

static bool start_workers(struct store *store, struct event_base *loop, struct buffer *error)
{
    struct worker_options database = {.name = "store",
                                      .capacity = DATABASE_QUEUE,
                                      .batch = {.end = transaction_end, .context = store}};
    struct worker_options password = {
        .name = "password", .capacity = PASSWORD_QUEUE, .background = true};
    struct worker_options backup = {.name = "backup", .capacity = SIZE_MAX, .background = true};

    store->database_worker = start_worker(loop, database, error);
    if (store->database_worker != NULL)
        store->password_worker = start_worker(loop, password, error);
    if (store->password_worker != NULL)
        store->backup_worker = start_worker(loop, backup, error);
    if (store->backup_worker == NULL)
        return false;
    store->integrity_check = integrity_start(store, loop);
    if (store->integrity_check == NULL)
        buffer_printf(error, "cannot start the integrity thread: %s", strerror(errno));
    return store->integrity_check != NULL;
}

static void on_refused_timer(evutil_socket_t descriptor, short events, void *store)
{
    (void)descriptor, (void)events;
    queue_answer_refused(store);
}

static void on_probe_timer(evutil_socket_t descriptor, short events, void *store)
{
    (void)descriptor, (void)events;
    probe_start(store);
}

static void on_garbage_timer(evutil_socket_t descriptor, short events, void *store)
{
    (void)descriptor, (void)events;
    blobs_collect_garbage(store);
}

static void on_collection_timer(evutil_socket_t descriptor, short events, void *store)
{
    (void)descriptor, (void)events;
    blobs_continue_collection(store);
}

static void start_timers(struct store *store, struct event_base *loop)
{
    store->refused_timer = evtimer_new(loop, on_refused_timer, store);
    store->probe_timer = evtimer_new(loop, on_probe_timer, store);
    store->collection_timer = evtimer_new(loop, on_collection_timer, store);
    store->garbage_timer = event_new(loop, -1, EV_PERSIST, on_garbage_timer, store);
    evtimer_add(store->garbage_timer, &garbage_interval);
}

static void store_free(struct store *store)
{
    worker_stop(store->backup_worker);
    worker_stop(store->password_worker);
    worker_stop(store->database_worker);
    blobs_forget_sent(store);
    blobs_free_recent(store);
    free(store->needed_blobs);
    database_close(&store->database);
    if (store->folder_lock >= 0)
        close(store->folder_lock);
    explicit_bzero(store->daily_secret, sizeof store->daily_secret); /* a relay has no use for it */
    free(store->database_path);
    free(store->folder);
    free(store);
}

struct store *store_open(struct event_base *loop, const struct store_options *options,
                         struct buffer *error)
{
    if (sodium_init() < 0) {
        buffer_add_text(error, "cannot start libsodium");
        return NULL;
    }
    struct store *store = xcalloc(1, sizeof *store);
    store->folder = xstrdup(options->folder);
    store->database_path = xasprintf("%s/gloamd.db", options->folder);
    store->health_changed = options->health_changed;
    store->context = options->context;
    if (!lock_folder(store, error) || !schema_open(&store->database, store->database_path, error) ||
        !read_at_start(store, error) || !start_workers(store, loop, error)) {
        store_free(store);
        return NULL;
    }
    transaction_read_figures(store);
    start_timers(store, loop);
    blobs_collect_garbage(store);
    return store;
}

void store_wait(struct store *store)
{
    while (store->health.queued > 0) {
        worker_drain(store->database_worker);
        worker_drain(store->password_worker);
        worker_drain(store->backup_worker);
        queue_answer_refused(store);
    }
}

void store_close(struct store *store)
{
    if (store == NULL)
        return;
    integrity_stop(store->integrity_check);
    store_wait(store);
    event_free(store->refused_timer);
    event_free(store->probe_timer);
    event_free(store->collection_timer);
    event_free(store->garbage_timer);
    store_free(store);
}

struct store_health store_health(const struct store *store)
{
    return store->health;
}

struct seed store_daily_seed(const struct store *store, const char *world, int day)
{
    struct buffer message = {0};
    encode_text(&message, world);
    encode_signed(&message, day);
    struct seed seed;
    crypto_generichash(seed.bytes, sizeof seed.bytes, (const uint8_t *)message.data, message.length,
                       store->daily_secret, sizeof store->daily_secret);
    buffer_free(&message);
    return seed;
}

int store_seed_edition(const struct store *store, const struct seed *seed)
{
    enum { EDITIONS = 999999999 };
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, seed->bytes, sizeof seed->bytes, store->daily_secret,
                       sizeof store->daily_secret);
    uint64_t number = 0;
    for (size_t i = 0; i < sizeof number; i++)
        number = number << CHAR_BIT | hash[i];
    return (int)(number % EDITIONS) + 1;
}

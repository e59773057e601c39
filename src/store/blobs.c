#include "store/blobs.h"
#include "store/queue.h"

#include <event2/event.h>
#include <limits.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Bounds the loop's memory of hashes, and the garbage that a busy hour can leave. */
enum { MAX_SENT_BLOBS = 50000 };

/* Blobs of this size are worlds, which nearly every load would read and hash once more. */
enum { RECENT_BLOBS = 8, RECENT_LENGTH_MIN = 32 * 1024, RECENT_LENGTH_MAX = 1024 * 1024 };

enum { SNAPSHOTS_PER_STEP = 200, BLOBS_PER_STEP = 200, MARK_BITS = 1 << 23 };

/*
 * A set of hashes in fixed space: a few bytes of each pick a bit. Garbage that shares a bit with a
 * needed blob survives, until a later collection picks other bytes.
 */
struct blob_marks {
    size_t offset; /* of those bytes */
    uint8_t bits[MARK_BITS / CHAR_BIT];
};

struct collection_step {
    struct operation operation;
    struct collection_cursor from, to; /* apart, since a read may be run twice */
    bool is_last;
};

static uint32_t mark_index(const struct blob_marks *marks, const uint8_t *hash)
{
    uint32_t index;
    memcpy(&index, hash + marks->offset, sizeof index);
    return index % MARK_BITS;
}

static void mark(struct blob_marks *marks, const uint8_t *hash)
{
    uint32_t index = mark_index(marks, hash);
    marks->bits[index / CHAR_BIT] |= (uint8_t)(1U << index % CHAR_BIT);
}

static bool is_marked(const struct blob_marks *marks, const uint8_t *hash)
{
    uint32_t index = mark_index(marks, hash);
    return (marks->bits[index / CHAR_BIT] & 1U << index % CHAR_BIT) != 0;
}

bool blobs_was_sent(const struct store *store, const struct hash *hash)
{
    return table_get(&store->sent_blobs, hash->bytes, HASH_SIZE) != NULL;
}

void blobs_forget_sent(struct store *store)
{
    table_free(&store->sent_blobs, NULL);
}

struct blob *blobs_copy_unsent(struct operation *operation, const struct blob *blobs, size_t count)
{
    struct store *store = operation->store;
    struct blob *copies = operation_copy(operation, blobs, count * sizeof *blobs);
    for (struct blob *blob = copies; blob < copies + count; blob++) {
        if (blob->bytes != NULL && !blobs_was_sent(store, &blob->hash)) {
            blob->bytes = operation_copy(operation, blob->bytes, blob->length);
            table_put(&store->sent_blobs, blob->hash.bytes, HASH_SIZE, store);
        } else {
            blob->bytes = NULL;
        }
    }
    if (store->sent_blobs.count > MAX_SENT_BLOBS)
        event_active(store->garbage_timer, EV_TIMEOUT, 0);
    return copies;
}

bool blobs_write(struct store *store, struct database *database, const struct blob *blob)
{
    if (store->needed_blobs != NULL)
        mark(store->needed_blobs, blob->hash.bytes);
    if (blob->bytes == NULL)
        return database_number(database, QUERY("SELECT 1 FROM blobs WHERE hash = ?",
                                               BYTES(blob->hash.bytes, HASH_SIZE))) != 0;
    /* The update mends a damaged copy. */
    database_change(database,
                    QUERY("INSERT INTO blobs VALUES (?1, ?2)"
                          " ON CONFLICT (hash) DO UPDATE SET bytes = ?2 WHERE bytes != ?2",
                          BYTES(blob->hash.bytes, HASH_SIZE), BYTES(blob->bytes, blob->length)));
    return true;
}

void blobs_free_recent(struct store *store)
{
    for (size_t i = 0; store->recent_blobs != NULL && i < RECENT_BLOBS; i++)
        free((void *)store->recent_blobs[i].bytes);
    free(store->recent_blobs);
}

bool blobs_read(struct operation *operation, struct database *database, struct blob *blob)
{
    struct store *store = operation->store;
    if (store->recent_blobs == NULL)
        store->recent_blobs = xcalloc(RECENT_BLOBS, sizeof *store->recent_blobs);
    struct blob *recent = &store->recent_blobs[blob->hash.bytes[0] % RECENT_BLOBS];
    if (recent->bytes != NULL && hash_equal(&recent->hash, &blob->hash)) {
        blob->bytes = operation_copy(operation, recent->bytes, recent->length);
        blob->length = recent->length;
        return true;
    }
    sqlite3_stmt *row = database_first(database, QUERY("SELECT bytes FROM blobs WHERE hash = ?",
                                                       BYTES(blob->hash.bytes, HASH_SIZE)));
    if (row == NULL)
        return false;
    blob->bytes = operation_copy_column(operation, row, 0);
    blob->length = (size_t)sqlite3_column_bytes(row, 0);
    struct hash actual = hash_bytes(blob->bytes, blob->length);
    if (!hash_equal(&actual, &blob->hash))
        return false;
    if (blob->length >= RECENT_LENGTH_MIN && blob->length <= RECENT_LENGTH_MAX) {
        free((void *)recent->bytes);
        *recent = (struct blob){actual, xmemdup(blob->bytes, blob->length), blob->length};
    }
    return true;
}

/* Marks the blobs of some saves, and moves *last past them. True if more saves may follow. */
static bool mark_page(struct store *store, int64_t *last, struct query saves)
{
    int count = 0;
    for (sqlite3_stmt *row = database_first(&store->database, saves); row != NULL;
         row = database_next(&store->database, row), count++) {
        *last = sqlite3_column_int64(row, 0);
        const uint8_t *hashes = sqlite3_column_blob(row, 1);
        size_t length = (size_t)sqlite3_column_bytes(row, 1);
        for (size_t at = 0; at + HASH_SIZE <= length; at += HASH_SIZE)
            mark(store->needed_blobs, hashes + at);
    }
    return count == SNAPSHOTS_PER_STEP;
}

static enum store_status mark_some(struct operation *operation, struct database *database)
{
    struct collection_step *step = (struct collection_step *)operation;
    struct store *store = operation->store;
    (void)database;
    if (step->from.snapshot == 0 && step->from.guest_save == 0) {
        free(store->needed_blobs);
        store->needed_blobs = xcalloc(1, sizeof *store->needed_blobs);
        store->needed_blobs->offset = randombytes_uniform(HASH_SIZE - sizeof(uint32_t));
    }
    step->to = step->from;
    bool more = mark_page(store, &step->to.snapshot,
                          QUERY("SELECT id, blobs FROM snapshots WHERE id > ? ORDER BY id LIMIT ?",
                                NUMBER(step->from.snapshot), NUMBER(SNAPSHOTS_PER_STEP)));
    more |= mark_page(store, &step->to.guest_save,
                      QUERY("SELECT id, blobs FROM guest_saves WHERE id > ? ORDER BY id LIMIT ?",
                            NUMBER(step->from.guest_save), NUMBER(SNAPSHOTS_PER_STEP)));
    step->to.sweeping = !more;
    return STORE_OK;
}

static enum store_status sweep_some(struct operation *operation, struct database *database)
{
    struct collection_step *step = (struct collection_step *)operation;
    struct store *store = operation->store;
    int count = 0;
    step->to = step->from;
    for (sqlite3_stmt *row = database_first(
             database, QUERY("SELECT hash, rowid FROM blobs WHERE hash > ? AND length(hash) = ?"
                             " ORDER BY hash LIMIT ?",
                             BYTES(step->from.blob.bytes, HASH_SIZE), NUMBER(HASH_SIZE),
                             NUMBER(BLOBS_PER_STEP)));
         row != NULL; row = database_next(database, row), count++) {
        memcpy(step->to.blob.bytes, sqlite3_column_blob(row, 0), HASH_SIZE);
        if (!is_marked(store->needed_blobs, step->to.blob.bytes))
            database_change(database, QUERY("DELETE FROM blobs WHERE rowid = ?",
                                            NUMBER(sqlite3_column_int64(row, 1))));
    }
    step->is_last = count < BLOBS_PER_STEP;
    if (step->is_last) {
        /* Their blobs go in the next collection. */
        database_change(database,
                        QUERY("DELETE FROM guest_saves WHERE expires <= ?", NUMBER(time(NULL))));
        free(store->needed_blobs);
        store->needed_blobs = NULL;
    }
    return STORE_OK;
}

static void answer_step(struct operation *operation)
{
    const struct collection_step *step = (struct collection_step *)operation;
    struct store *store = operation->store;
    /* In a damaged database, a snapshot that cannot be read may yet be recovered. */
    store->collecting = operation->status == STORE_OK && !step->is_last && !store->health.damaged;
    store->collection = step->to;
    if (!store->collecting)
        return;
    /* store_wait runs no timers, so a long collection holds up neither a start nor a stop. */
    if (step->from.sweeping == step->to.sweeping)
        evtimer_add(store->collection_timer, &(struct timeval){0});
    else
        blobs_continue_collection(store);
}

void blobs_continue_collection(struct store *store)
{
    static const struct operation_type marking = {{{STEP_READ, mark_some}}, answer_step};
    static const struct operation_type sweeping = {{{STEP_WRITE, sweep_some}}, answer_step};
    struct collection_step *step =
        operation_new(store, store->collection.sweeping ? &sweeping : &marking, sizeof *step, NULL);
    step->from = store->collection;
    queue_submit(&step->operation);
}

void blobs_collect_garbage(struct store *store)
{
    blobs_forget_sent(store);
    if (store->collecting)
        return;
    store->collecting = true;
    store->collection = (struct collection_cursor){0};
    blobs_continue_collection(store);
}

#include "store/blobs.h"
#include "store/queue.h"

#include <event2/event.h>

/* Bounds the loop's memory of hashes, and the garbage that a busy hour can leave. */
enum { MAX_SENT_BLOBS = 50000 };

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

bool blobs_write(struct database *database, const struct blob *blob)
{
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

bool blobs_read(struct operation *operation, struct database *database, struct blob *blob)
{
    sqlite3_stmt *row = database_first(database, QUERY("SELECT bytes FROM blobs WHERE hash = ?",
                                                       BYTES(blob->hash.bytes, HASH_SIZE)));
    if (row == NULL)
        return false;
    blob->bytes = operation_copy_column(operation, row, 0);
    blob->length = (size_t)sqlite3_column_bytes(row, 0);
    struct hash actual = hash_bytes(blob->bytes, blob->length);
    return hash_equal(&actual, &blob->hash);
}

static void mark_needed(struct database *database, struct table *needed)
{
    for (sqlite3_stmt *row = database_first(database, PLAIN_QUERY("SELECT blobs FROM snapshots"));
         row != NULL; row = database_next(database, row)) {
        const uint8_t *hashes = sqlite3_column_blob(row, 0);
        size_t length = (size_t)sqlite3_column_bytes(row, 0);
        for (size_t at = 0; at + HASH_SIZE <= length; at += HASH_SIZE)
            table_put(needed, hashes + at, HASH_SIZE, needed);
    }
}

static enum store_status delete_unneeded(struct operation *operation, struct database *database)
{
    (void)operation;
    struct table needed = {0};
    mark_needed(database, &needed);
    for (sqlite3_stmt *row = database_first(database, PLAIN_QUERY("SELECT hash, rowid FROM blobs"));
         row != NULL; row = database_next(database, row)) {
        const void *hash = sqlite3_column_blob(row, 0);
        if (table_get(&needed, hash, (size_t)sqlite3_column_bytes(row, 0)) == NULL)
            database_change(database, QUERY("DELETE FROM blobs WHERE rowid = ?",
                                            NUMBER(sqlite3_column_int64(row, 1))));
    }
    table_free(&needed, NULL);
    return STORE_OK;
}

void blobs_collect_garbage(struct store *store)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, delete_unneeded}}};
    blobs_forget_sent(store);
    queue_submit(operation_new(store, &type, sizeof(struct operation), NULL));
}

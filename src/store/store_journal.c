/*
 * Writing a row for each game every second would dirty a page of the database for each. So the new
 * bytes of all games go into one row of `journal_batches`, as pieces. When that table has grown,
 * its pieces are joined by snapshot and moved to `journals`; by then many belong to snapshots that
 * are gone, and are dropped. A piece names its snapshot and its offset in the journal, and is used
 * only if it starts exactly where the journal so far ends, so a lost batch never leaves a gap.
 */
#include "store/store_journal.h"
#include "base/codec.h"
#include "store/queue.h"

#include <stdlib.h>

/* Loading a game may read every batch, so at either limit they are moved to `journals`. */
enum { MAX_BATCHES = 256, MAX_BATCH_BYTES = 1024 * 1024 };

struct piece {
    int64_t snapshot;
    uint64_t start;
    const void *bytes;
    size_t length;
};

/* A stretch of one snapshot's journal, without gaps. */
struct stretch {
    int64_t snapshot;
    uint64_t start;
    struct buffer bytes;
};

struct batch_operation {
    struct operation operation;
    int64_t oldest_snapshot, newest_snapshot;
    const char *pieces;
    size_t length;
};

void store_journal_add(struct store_journal_batch *batch, struct store_journal_position *position,
                       const void *bytes, size_t length)
{
    if (position->snapshot == 0 || length == 0)
        return;
    encode_unsigned(&batch->pieces, (uint64_t)position->snapshot);
    encode_unsigned(&batch->pieces, position->length);
    encode_block(&batch->pieces, bytes, length);
    position->length += length;
    if (position->snapshot < batch->oldest_snapshot || batch->oldest_snapshot == 0)
        batch->oldest_snapshot = position->snapshot;
    if (position->snapshot > batch->newest_snapshot)
        batch->newest_snapshot = position->snapshot;
}

static bool decode_piece(struct decoder *in, struct piece *piece)
{
    piece->snapshot = (int64_t)decode_unsigned(in);
    piece->start = decode_unsigned(in);
    struct decoder block = decode_block(in);
    piece->bytes = block.next;
    piece->length = block.left;
    return !in->failed;
}

static void visit_batches(struct database *database, struct query batches,
                          void (*visit)(void *context, const struct piece *piece), void *context)
{
    for (sqlite3_stmt *row = database_first(database, batches); row != NULL;
         row = database_next(database, row)) {
        const void *pieces = sqlite3_column_blob(row, 0);
        struct decoder in = decoder_over(pieces, (size_t)sqlite3_column_bytes(row, 0));
        struct piece piece;
        while (decode_piece(&in, &piece))
            visit(context, &piece);
    }
}

static void extend_stretch(void *context, const struct piece *piece)
{
    struct stretch *stretch = context;
    if (piece->snapshot == stretch->snapshot &&
        piece->start == stretch->start + stretch->bytes.length)
        buffer_add(&stretch->bytes, piece->bytes, piece->length);
}

void store_journal_read(struct database *database, int64_t snapshot, struct buffer *journal)
{
    struct stretch whole = {.snapshot = snapshot};
    for (sqlite3_stmt *row = database_first(
             database, QUERY("SELECT start, bytes FROM journals WHERE snapshot = ? ORDER BY start",
                             NUMBER(snapshot)));
         row != NULL; row = database_next(database, row)) {
        struct piece piece = {.snapshot = snapshot};
        piece.start = (uint64_t)sqlite3_column_int64(row, 0);
        piece.bytes = sqlite3_column_blob(row, 1);
        piece.length = (size_t)sqlite3_column_bytes(row, 1);
        extend_stretch(&whole, &piece);
    }
    visit_batches(database,
                  QUERY("SELECT pieces FROM journal_batches"
                        " WHERE ? BETWEEN oldest_snapshot AND newest_snapshot ORDER BY id",
                        NUMBER(snapshot)),
                  extend_stretch, &whole);
    *journal = whole.bytes;
}

static void sort_piece(void *stretches, const struct piece *piece)
{
    struct stretch *stretch = table_get(stretches, &piece->snapshot, sizeof piece->snapshot);
    if (stretch == NULL) {
        stretch = xmalloc(sizeof *stretch);
        *stretch = (struct stretch){.snapshot = piece->snapshot, .start = piece->start};
        table_put(stretches, &piece->snapshot, sizeof piece->snapshot, stretch);
    }
    extend_stretch(stretch, piece);
}

static bool write_and_free_stretch(void *value, void *database)
{
    struct stretch *stretch = value;
    database_change(database, QUERY("INSERT OR IGNORE INTO journals SELECT id, ?, ? FROM snapshots"
                                    " WHERE id = ?",
                                    NUMBER((int64_t)stretch->start),
                                    BYTES(stretch->bytes.data, stretch->bytes.length),
                                    NUMBER(stretch->snapshot)));
    buffer_free(&stretch->bytes);
    free(stretch);
    return true;
}

static void sort_batches(struct database *database)
{
    struct table stretches = {0};
    visit_batches(database, PLAIN_QUERY("SELECT pieces FROM journal_batches ORDER BY id"),
                  sort_piece, &stretches);
    table_sweep(&stretches, write_and_free_stretch, database);
    table_free(&stretches, NULL);
    database_change(database, PLAIN_QUERY("DELETE FROM journal_batches"));
}

static enum store_status sort_now(struct operation *operation, struct database *database)
{
    (void)operation;
    sort_batches(database);
    return STORE_OK;
}

void store_journal_sort(struct store *store)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, sort_now}}};
    queue_submit(operation_new(store, &type, sizeof(struct operation), NULL));
}

static enum store_status write_batch(struct operation *operation, struct database *database)
{
    const struct batch_operation *batch = (struct batch_operation *)operation;
    database_change(database, QUERY("INSERT INTO journal_batches VALUES (NULL, ?, ?, ?)",
                                    NUMBER(batch->oldest_snapshot), NUMBER(batch->newest_snapshot),
                                    BYTES(batch->pieces, batch->length)));
    if (database_number(database, QUERY("SELECT count(*) >= ? OR total(length(pieces)) >= ?"
                                        " FROM journal_batches",
                                        NUMBER(MAX_BATCHES), NUMBER(MAX_BATCH_BYTES))))
        sort_batches(database);
    return STORE_OK;
}

void store_journal_write(struct store *store, struct store_journal_batch *batch, store_done *done,
                         void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_batch}}};
    struct batch_operation *write = operation_new(store, &type, sizeof *write, context);
    write->operation.done = done;
    write->oldest_snapshot = batch->oldest_snapshot;
    write->newest_snapshot = batch->newest_snapshot;
    write->length = batch->pieces.length;
    write->pieces = operation_own(&write->operation, buffer_take(&batch->pieces));
    *batch = (struct store_journal_batch){0};
    queue_submit(&write->operation);
}

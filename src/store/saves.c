#include "store/internal.h"

#include <string.h>
#include <time.h>

struct save_request {
    struct request request;
    struct save save;
    saves_listed *listed;
    save_loaded *loaded;
};

static struct save_request *new_request(struct store *store, const struct request_type *type,
                                        int64_t account, const char *world, void *context)
{
    struct save_request *game = request_new(store, type, sizeof *game, context);
    game->save.snapshot.account = account;
    game->save.snapshot.world = request_copy_text(&game->request, world);
    return game;
}

static enum store_status write_snapshot(struct request *request, struct database *database)
{
    const struct save *save = &((struct save_request *)request)->save;
    const struct snapshot *snapshot = &save->snapshot;
    if (!accounts_exists(database, snapshot->account))
        return STORE_NOT_FOUND;

    size_t hashes_size = snapshot->blob_count * sizeof(struct hash);
    struct hash *hashes = request_own(request, xmalloc(hashes_size));
    for (size_t i = 0; i < snapshot->blob_count; i++) {
        /* One is missing if the snapshot that brought its bytes has just failed. */
        if (!blobs_write(database, &snapshot->blobs[i]))
            return STORE_FAILED;
        hashes[i] = snapshot->blobs[i].hash;
    }
    database_change(database, QUERY("DELETE FROM snapshots WHERE id IN (SELECT id FROM snapshots"
                                    " WHERE account = ? AND damaged = 0 AND world = ?"
                                    " ORDER BY id DESC LIMIT -1 OFFSET 1)",
                                    NUMBER(snapshot->account), TEXT(snapshot->world)));
    database_change(database,
                    QUERY("INSERT INTO snapshots (id, account, world, saved, summary, blobs, bytes)"
                          " VALUES (?, ?, ?, ?, ?, ?, ?)",
                          NUMBER(save->id), NUMBER(snapshot->account), TEXT(snapshot->world),
                          NUMBER(time(NULL)), TEXT(snapshot->summary), BYTES(hashes, hashes_size),
                          BYTES(snapshot->bytes, snapshot->length)));
    return STORE_OK;
}

static void answer_write(struct request *request)
{
    if (request->status != STORE_OK)
        blobs_forget_sent(request->store);
    request_answer_plainly(request);
}

struct journal_position saves_write(struct store *store, const struct snapshot *snapshot,
                                    store_done *done, void *context)
{
    static const struct request_type type = {.steps = {{STEP_WRITE, write_snapshot}},
                                             .answer = answer_write};
    struct save_request *game =
        new_request(store, &type, snapshot->account, snapshot->world, context);
    struct snapshot *copy = &game->save.snapshot;
    game->request.done = done;
    game->save.id = ++store->newest_snapshot;
    copy->summary = request_copy_text(&game->request, snapshot->summary);
    copy->bytes = request_copy(&game->request, snapshot->bytes, snapshot->length);
    copy->length = snapshot->length;
    copy->blobs = blobs_copy_unsent(&game->request, snapshot->blobs, snapshot->blob_count);
    copy->blob_count = snapshot->blob_count;
    request_submit(&game->request);
    return (struct journal_position){.snapshot = store->newest_snapshot};
}

static enum store_status read_entries(struct request *request, struct database *database)
{
    int64_t account = ((struct save_request *)request)->save.snapshot.account;
    /* SQLite takes the plain columns from the row that has the maximum. */
    for (sqlite3_stmt *row =
             database_first(database, QUERY("SELECT world, summary, max(id) FROM snapshots"
                                            " WHERE account = ? AND damaged = 0"
                                            " GROUP BY world ORDER BY world",
                                            NUMBER(account)));
         row; row = database_next(database, row)) {
        struct save_entry *entry = request_add_row(request, sizeof *entry);
        entry->world = request_copy_column(request, row, 0);
        entry->summary = request_copy_column(request, row, 1);
    }
    return STORE_OK;
}

static void answer_list(struct request *request)
{
    ((struct save_request *)request)
        ->listed(request->context, request->status, request->rows, request->row_count);
}

void saves_list(struct store *store, int64_t account, saves_listed *done, void *context)
{
    static const struct request_type type = {.steps = {{STEP_READ, read_entries}},
                                             .answer = answer_list};
    struct save_request *game = new_request(store, &type, account, NULL, context);
    game->listed = done;
    request_submit(&game->request);
}

static void read_blobs(struct request *request, struct database *database, const uint8_t *hashes,
                       size_t length)
{
    for (size_t at = 0; at + HASH_SIZE <= length; at += HASH_SIZE) {
        struct blob blob;
        memcpy(blob.hash.bytes, hashes + at, HASH_SIZE);
        if (blobs_read(request, database, &blob))
            *(struct blob *)request_add_row(request, sizeof blob) = blob;
    }
}

static enum store_status read_newest(struct request *request, struct database *database)
{
    struct save *save = &((struct save_request *)request)->save;
    struct snapshot *snapshot = &save->snapshot;
    sqlite3_stmt *row = database_first(
        database, QUERY("SELECT id, summary, bytes, blobs FROM snapshots"
                        " WHERE account = ? AND damaged = 0 AND world = ? ORDER BY id DESC LIMIT 1",
                        NUMBER(snapshot->account), TEXT(snapshot->world)));
    if (!row)
        return STORE_NOT_FOUND;
    save->id = sqlite3_column_int64(row, 0);
    snapshot->summary = request_copy_column(request, row, 1);
    snapshot->bytes = request_copy_column(request, row, 2);
    snapshot->length = (size_t)sqlite3_column_bytes(row, 2);
    const uint8_t *hashes = sqlite3_column_blob(row, 3);
    read_blobs(request, database, hashes, (size_t)sqlite3_column_bytes(row, 3));
    snapshot->blobs = request->rows;
    snapshot->blob_count = request->row_count;

    struct buffer journal;
    journal_gather(database, save->id, &journal);
    save->journal_length = journal.length;
    save->journal = request_own(request, buffer_take(&journal));
    return STORE_OK;
}

static void answer_load(struct request *request)
{
    struct save_request *game = (struct save_request *)request;
    game->loaded(request->context, request->status,
                 request->status == STORE_OK ? &game->save : NULL);
}

void saves_load(struct store *store, int64_t account, const char *world, save_loaded *done,
                void *context)
{
    static const struct request_type type = {.steps = {{STEP_READ, read_newest}},
                                             .answer = answer_load};
    struct save_request *game = new_request(store, &type, account, world, context);
    game->loaded = done;
    request_submit(&game->request);
}

static enum store_status mark_damaged(struct request *request, struct database *database)
{
    database_change(database, QUERY("UPDATE snapshots SET damaged = 1 WHERE id = ?",
                                    NUMBER(((struct save_request *)request)->save.id)));
    return STORE_OK;
}

void saves_set_aside(struct store *store, const struct save *damaged, save_loaded *done,
                     void *context)
{
    static const struct request_type type = {
        .steps = {{STEP_WRITE, mark_damaged}, {STEP_READ, read_newest}},
        .answer = answer_load,
    };
    struct save_request *game =
        new_request(store, &type, damaged->snapshot.account, damaged->snapshot.world, context);
    game->save.id = damaged->id;
    game->loaded = done;
    request_submit(&game->request);
}

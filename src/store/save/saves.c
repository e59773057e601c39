#include "store/save/saves.h"
#include "store/account/accounts.h"
#include "store/queue.h"

#include <string.h>
#include <time.h>

struct save_operation {
    struct operation operation;
    struct save save;
    saves_listed *listed;
    save_loaded *loaded;
};

static struct save_operation *new_operation(struct store *store, const struct operation_type *type,
                                            int64_t account, const char *world, void *context)
{
    struct save_operation *game = operation_new(store, type, sizeof *game, context);
    game->save.snapshot.account = account;
    game->save.snapshot.world = operation_copy_text(&game->operation, world);
    return game;
}

struct snapshot saves_copy_snapshot(struct operation *operation, const struct snapshot *snapshot)
{
    struct snapshot copy = *snapshot;
    copy.world = operation_copy_text(operation, snapshot->world);
    copy.summary = operation_copy_text(operation, snapshot->summary);
    copy.bytes = operation_copy(operation, snapshot->bytes, snapshot->length);
    copy.blobs = blobs_copy_unsent(operation, snapshot->blobs, snapshot->blob_count);
    return copy;
}

const struct hash *saves_write_blobs(struct operation *operation, struct database *database,
                                     const struct snapshot *snapshot)
{
    struct hash *hashes = operation_own(operation, xcalloc(snapshot->blob_count, sizeof *hashes));
    for (size_t i = 0; i < snapshot->blob_count; i++) {
        /* A blob is missing if the snapshot that carried its bytes has just failed. */
        if (!blobs_write(operation->store, database, &snapshot->blobs[i]))
            return NULL;
        hashes[i] = snapshot->blobs[i].hash;
    }
    return hashes;
}

static enum store_status write_snapshot(struct operation *operation, struct database *database)
{
    struct save *save = &((struct save_operation *)operation)->save;
    struct snapshot *snapshot = &save->snapshot;
    if (snapshot->roster.party != 0)
        snapshot->account = rosters_update(database, &snapshot->roster, snapshot->world);
    if (!accounts_exists(database, snapshot->account))
        return STORE_NOT_FOUND;

    size_t hashes_size = snapshot->blob_count * HASH_SIZE;
    const struct hash *hashes = saves_write_blobs(operation, database, snapshot);
    if (hashes == NULL)
        return STORE_FAILED;
    /* Keeps only the newest, which becomes the fallback for the one written here. */
    database_change(database, QUERY("DELETE FROM snapshots WHERE id IN (SELECT id FROM snapshots"
                                    " WHERE account = ? AND damaged = 0 AND world = ?"
                                    " ORDER BY id DESC LIMIT -1 OFFSET 1)",
                                    NUMBER(snapshot->account), TEXT(snapshot->world)));
    database_change(
        database, QUERY("INSERT INTO snapshots (id, account, world, saved, summary, blobs, bytes,"
                        " party) VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, 0))",
                        NUMBER(save->id), NUMBER(snapshot->account), TEXT(snapshot->world),
                        NUMBER(time(NULL)), TEXT(snapshot->summary), BYTES(hashes, hashes_size),
                        BYTES(snapshot->bytes, snapshot->length), NUMBER(snapshot->roster.party)));
    return STORE_OK;
}

void saves_answer_write(struct operation *operation)
{
    if (operation->status != STORE_OK)
        blobs_forget_sent(operation->store);
    operation_call_done(operation);
}

bool saves_need_blob(const struct store *store, const struct hash *hash)
{
    return !blobs_was_sent(store, hash);
}

int64_t saves_next_id(const struct store *store)
{
    return store->newest_snapshot + 1;
}

struct store_journal_position saves_write(struct store *store, const struct snapshot *snapshot,
                                          store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_snapshot}},
                                               .answer = saves_answer_write};
    struct save_operation *game = operation_new(store, &type, sizeof *game, context);
    game->operation.done = done;
    game->save.id = ++store->newest_snapshot;
    game->save.snapshot = saves_copy_snapshot(&game->operation, snapshot);
    queue_submit(&game->operation);
    return (struct store_journal_position){.snapshot = store->newest_snapshot};
}

static void add_entries(struct operation *operation, struct database *database, struct query query)
{
    for (sqlite3_stmt *row = database_first(database, query); row != NULL;
         row = database_next(database, row)) {
        struct save_entry *entry = operation_add_row(operation, sizeof *entry);
        entry->world = operation_copy_column(operation, row, 0);
        entry->summary = operation_copy_column(operation, row, 1);
    }
}

/* SQLite takes the plain columns from the row that has the maximum. */
static enum store_status read_entries(struct operation *operation, struct database *database)
{
    int64_t account = ((struct save_operation *)operation)->save.snapshot.account;
    add_entries(operation, database,
                QUERY("SELECT world, summary, max(id) FROM snapshots"
                      " WHERE account = ? AND damaged = 0 AND party IS NULL"
                      " GROUP BY world ORDER BY world",
                      NUMBER(account)));
    add_entries(operation, database,
                QUERY("SELECT member.world, summary, max(id)"
                      " FROM party_members AS member CROSS JOIN snapshots USING (party)"
                      " WHERE member.account = ? AND damaged = 0 GROUP BY member.world",
                      NUMBER(account)));
    return STORE_OK;
}

static void answer_list(struct operation *operation)
{
    ((struct save_operation *)operation)
        ->listed(operation->context, operation->status, operation->rows, operation->row_count);
}

void saves_list(struct store *store, int64_t account, saves_listed *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_entries}},
                                               .answer = answer_list};
    struct save_operation *game = new_operation(store, &type, account, NULL, context);
    game->listed = done;
    queue_submit(&game->operation);
}

void saves_read_snapshot(struct operation *operation, struct database *database, sqlite3_stmt *row,
                         struct snapshot *snapshot)
{
    snapshot->bytes = operation_copy_column(operation, row, 0);
    snapshot->length = (size_t)sqlite3_column_bytes(row, 0);
    const uint8_t *hashes = sqlite3_column_blob(row, 1);
    size_t length = (size_t)sqlite3_column_bytes(row, 1);
    for (size_t at = 0; at + HASH_SIZE <= length; at += HASH_SIZE) {
        struct blob blob;
        memcpy(blob.hash.bytes, hashes + at, HASH_SIZE);
        if (blobs_read(operation, database, &blob))
            *(struct blob *)operation_add_row(operation, sizeof blob) = blob;
    }
    snapshot->blobs = operation->rows;
    snapshot->blob_count = operation->row_count;
}

static enum store_status read_newest(struct operation *operation, struct database *database)
{
    struct save *save = &((struct save_operation *)operation)->save;
    struct snapshot *snapshot = &save->snapshot;
    snapshot->roster = rosters_read(database, snapshot->account, snapshot->world);
    /* A party's save is filed under the lowest of its accounts. */
    int64_t keeper = snapshot->account;
    for (int seat = 0; seat < ROSTER_SEATS; seat++) {
        if (snapshot->roster.accounts[seat] != 0 && snapshot->roster.accounts[seat] < keeper)
            keeper = snapshot->roster.accounts[seat];
    }
    sqlite3_stmt *row = database_first(
        database, QUERY("SELECT bytes, blobs, id, summary FROM snapshots"
                        " WHERE account = ? AND damaged = 0 AND world = ?"
                        " AND party IS nullif(?, 0) ORDER BY id DESC LIMIT 1",
                        NUMBER(keeper), TEXT(snapshot->world), NUMBER(snapshot->roster.party)));
    if (row == NULL)
        return STORE_NOT_FOUND;
    save->id = sqlite3_column_int64(row, 2);
    snapshot->summary = operation_copy_column(operation, row, 3);
    saves_read_snapshot(operation, database, row, snapshot);

    struct buffer journal;
    store_journal_read(database, save->id, &journal);
    save->journal_length = journal.length;
    save->journal = operation_own(operation, buffer_take(&journal));
    return STORE_OK;
}

static void answer_load(struct operation *operation)
{
    struct save_operation *game = (struct save_operation *)operation;
    game->loaded(operation->context, operation->status,
                 operation->status == STORE_OK ? &game->save : NULL);
}

void saves_load(struct store *store, int64_t account, const char *world, save_loaded *done,
                void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_newest}},
                                               .answer = answer_load};
    struct save_operation *game = new_operation(store, &type, account, world, context);
    game->loaded = done;
    queue_submit(&game->operation);
}

static enum store_status mark_damaged(struct operation *operation, struct database *database)
{
    database_change(database, QUERY("UPDATE snapshots SET damaged = 1 WHERE id = ?",
                                    NUMBER(((struct save_operation *)operation)->save.id)));
    return STORE_OK;
}

void saves_set_aside(struct store *store, const struct save *damaged, save_loaded *done,
                     void *context)
{
    static const struct operation_type type = {
        .steps = {{STEP_WRITE, mark_damaged}, {STEP_READ, read_newest}},
        .answer = answer_load,
    };
    struct save_operation *game =
        new_operation(store, &type, damaged->snapshot.account, damaged->snapshot.world, context);
    game->save.id = damaged->id;
    game->loaded = done;
    queue_submit(&game->operation);
}

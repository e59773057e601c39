#include "store/save/guest_saves.h"
#include "store/queue.h"

#include <sodium.h>
#include <string.h>
#include <time.h>

struct guest_operation {
    struct operation operation;
    struct hash key;
    int seconds;
    struct save save;
    save_loaded *loaded;
};

struct guest_code guest_saves_new_code(void)
{
    uint8_t bytes[GUEST_CODE_LENGTH / 2];
    struct guest_code code;
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(code.text, sizeof code.text, bytes, sizeof bytes);
    return code;
}

static struct guest_operation *new_operation(struct store *store, const struct operation_type *type,
                                             const char *code, void *context)
{
    struct guest_operation *guest = operation_new(store, type, sizeof *guest, context);
    guest->key = hash_bytes(code, strlen(code));
    return guest;
}

static enum store_status write_save(struct operation *operation, struct database *database)
{
    const struct guest_operation *guest = (struct guest_operation *)operation;
    const struct snapshot *snapshot = &guest->save.snapshot;
    const struct hash *hashes = saves_write_blobs(operation, database, snapshot);
    if (hashes == NULL)
        return STORE_FAILED;
    database_change(database,
                    QUERY("REPLACE INTO guest_saves (code, expires, world, blobs, bytes)"
                          " VALUES (?, ?, ?, ?, ?)",
                          BYTES(guest->key.bytes, HASH_SIZE), NUMBER(time(NULL) + guest->seconds),
                          TEXT(snapshot->world), BYTES(hashes, snapshot->blob_count * HASH_SIZE),
                          BYTES(snapshot->bytes, snapshot->length)));
    return STORE_OK;
}

void guest_saves_write(struct store *store, const char *code, int seconds,
                       const struct snapshot *snapshot, store_done *done, void *context)
{
    static const struct operation_type type = {{{STEP_WRITE, write_save}}, saves_answer_write};
    struct guest_operation *guest = new_operation(store, &type, code, context);
    guest->operation.done = done;
    guest->seconds = seconds;
    guest->save.snapshot = saves_copy_snapshot(&guest->operation, snapshot);
    queue_submit(&guest->operation);
}

static enum store_status delete_save(struct operation *operation, struct database *database)
{
    const struct guest_operation *guest = (struct guest_operation *)operation;
    database_change(database, QUERY("DELETE FROM guest_saves WHERE code = ?",
                                    BYTES(guest->key.bytes, HASH_SIZE)));
    return STORE_OK;
}

static enum store_status take_save(struct operation *operation, struct database *database)
{
    struct guest_operation *guest = (struct guest_operation *)operation;
    sqlite3_stmt *row = database_first(
        database,
        QUERY("SELECT bytes, blobs, world FROM guest_saves WHERE code = ? AND expires > ?",
              BYTES(guest->key.bytes, HASH_SIZE), NUMBER(time(NULL))));
    if (row == NULL)
        return STORE_NOT_FOUND;
    guest->save.snapshot.world = operation_copy_column(operation, row, 2);
    saves_read_snapshot(operation, database, row, &guest->save.snapshot);
    return delete_save(operation, database);
}

static void answer_take(struct operation *operation)
{
    const struct guest_operation *guest = (struct guest_operation *)operation;
    guest->loaded(operation->context, operation->status,
                  operation->status == STORE_OK ? &guest->save : NULL);
}

void guest_saves_take(struct store *store, const char *code, save_loaded *done, void *context)
{
    static const struct operation_type type = {{{STEP_WRITE, take_save}}, answer_take};
    struct guest_operation *guest = new_operation(store, &type, code, context);
    guest->loaded = done;
    queue_submit(&guest->operation);
}

void guest_saves_delete(struct store *store, const char *code)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, delete_save}}};
    queue_submit(&new_operation(store, &type, code, NULL)->operation);
}

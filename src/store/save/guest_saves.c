#include "store/save/guest_saves.h"
#include "base/text.h"
#include "store/queue.h"

#include <sodium.h>
#include <string.h>
#include <time.h>

struct guest_operation {
    struct operation operation;
    struct hash key;
    int seconds;
    const char *site;
    int most_of_site, most;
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
                    QUERY("REPLACE INTO guest_saves (code, expires, world, blobs, bytes, party,"
                          " party_code, closed, leader) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                          BYTES(guest->key.bytes, HASH_SIZE), NUMBER(time(NULL) + guest->seconds),
                          TEXT(snapshot->world), BYTES(hashes, snapshot->blob_count * HASH_SIZE),
                          BYTES(snapshot->bytes, snapshot->length), NUMBER(snapshot->roster.party),
                          TEXT(snapshot->roster.code), NUMBER(snapshot->roster.closed),
                          NUMBER(snapshot->roster.leader)));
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

static enum store_status limit_saves(struct operation *operation, struct database *database)
{
    const struct guest_operation *guest = (struct guest_operation *)operation;
    database_change(database, QUERY("UPDATE guest_saves SET site = ? WHERE code = ?",
                                    TEXT(guest->site), BYTES(guest->key.bytes, HASH_SIZE)));
    if (guest->most_of_site > 0)
        database_change(database, QUERY("DELETE FROM guest_saves WHERE id IN (SELECT id FROM"
                                        " guest_saves WHERE site = ? ORDER BY id DESC"
                                        " LIMIT -1 OFFSET ?)",
                                        TEXT(guest->site), NUMBER(guest->most_of_site)));
    if (guest->most > 0)
        database_change(database, QUERY("DELETE FROM guest_saves WHERE id IN (SELECT id FROM"
                                        " guest_saves WHERE expires > 0"
                                        " ORDER BY expires DESC, id DESC LIMIT -1 OFFSET ?)",
                                        NUMBER(guest->most)));
    return STORE_OK;
}

void guest_saves_limit(struct store *store, const char *code, const char *site, int most_of_site,
                       int most)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, limit_saves}}};
    struct guest_operation *guest = new_operation(store, &type, code, NULL);
    guest->site = operation_copy_text(&guest->operation, site);
    guest->most_of_site = most_of_site;
    guest->most = most;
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
    enum { WORLD = 2, PARTY, PARTY_CODE, CLOSED, LEADER };
    struct roster *roster = &guest->save.snapshot.roster;
    sqlite3_stmt *row = database_first(
        database,
        QUERY("SELECT bytes, blobs, world, party, party_code, closed, leader FROM guest_saves"
              " WHERE code = ? AND expires > ?",
              BYTES(guest->key.bytes, HASH_SIZE), NUMBER(time(NULL))));
    if (row == NULL)
        return STORE_NOT_FOUND;
    guest->save.snapshot.world = operation_copy_column(operation, row, WORLD);
    roster->party = sqlite3_column_int64(row, PARTY);
    text_copy(roster->code, sizeof roster->code, operation_copy_column(operation, row, PARTY_CODE));
    roster->closed = sqlite3_column_int(row, CLOSED) != 0;
    roster->leader = (int)((unsigned)sqlite3_column_int(row, LEADER) % ROSTER_SEATS);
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

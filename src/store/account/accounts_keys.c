#include "store/account/accounts.h"
#include "store/queue.h"

#include <time.h>

struct key_operation {
    struct operation operation;
    int64_t account;
    const char *const *fingerprints; /* ending with NULL */
    account_keys_done *listed;
};

const char *const *accounts_copy_keys(struct operation *operation, const char *const *fingerprints,
                                      size_t count)
{
    const char **copy = (const char **)operation_own(operation, xcalloc(count + 1, sizeof *copy));
    for (size_t i = 0; i < count; i++)
        copy[i] = operation_copy_text(operation, fingerprints[i]);
    return copy;
}

static void change_keys(struct store *store, const struct operation_type *type, int64_t account,
                        const char *const *fingerprints, size_t count, store_done *done,
                        void *context)
{
    struct key_operation *key = operation_new(store, type, sizeof *key, context);
    key->operation.done = done;
    key->account = account;
    key->fingerprints = accounts_copy_keys(&key->operation, fingerprints, count);
    queue_submit(&key->operation);
}

enum store_status accounts_insert_keys(struct database *database, int64_t account,
                                       const char *const *fingerprints)
{
    for (const char *const *key = fingerprints; *key != NULL; key++) {
        database_change(database,
                        QUERY("INSERT OR IGNORE INTO keys (fingerprint, account, linked)"
                              " SELECT ?1, ?2, ?3"
                              " WHERE (SELECT count(*) FROM keys WHERE account = ?2) < ?4",
                              TEXT(*key), NUMBER(account), NUMBER(time(NULL)),
                              NUMBER(ACCOUNT_MAX_KEYS)));
        if (database_number(database, QUERY("SELECT account FROM keys WHERE fingerprint = ?",
                                            TEXT(*key))) != account)
            return STORE_TAKEN;
    }
    return STORE_OK;
}

static enum store_status insert_keys(struct operation *operation, struct database *database)
{
    const struct key_operation *key = (struct key_operation *)operation;
    if (!accounts_exists(database, key->account))
        return STORE_NOT_FOUND;
    return accounts_insert_keys(database, key->account, key->fingerprints);
}

void accounts_link_keys(struct store *store, int64_t account, const char *const *fingerprints,
                        size_t count, store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, insert_keys}}};
    change_keys(store, &type, account, fingerprints, count, done, context);
}

void accounts_link_key(struct store *store, int64_t account, const char *fingerprint,
                       store_done *done, void *context)
{
    accounts_link_keys(store, account, &fingerprint, 1, done, context);
}

static enum store_status delete_key(struct operation *operation, struct database *database)
{
    const struct key_operation *key = (struct key_operation *)operation;
    return store_status_found(
        database_change(database, QUERY("DELETE FROM keys WHERE account = ? AND fingerprint = ?",
                                        NUMBER(key->account), TEXT(key->fingerprints[0]))));
}

void accounts_remove_key(struct store *store, int64_t account, const char *fingerprint,
                         store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, delete_key}}};
    change_keys(store, &type, account, &fingerprint, 1, done, context);
}

static enum store_status read_keys(struct operation *operation, struct database *database)
{
    int64_t account = ((struct key_operation *)operation)->account;
    for (sqlite3_stmt *row = database_first(
             database, QUERY("SELECT fingerprint, linked FROM keys WHERE account = ? ORDER BY id",
                             NUMBER(account)));
         row != NULL; row = database_next(database, row)) {
        struct account_key *key = operation_add_row(operation, sizeof *key);
        key->fingerprint = operation_copy_column(operation, row, 0);
        key->linked = sqlite3_column_int64(row, 1);
    }
    return store_status_found(accounts_exists(database, account));
}

static void answer_list(struct operation *operation)
{
    ((struct key_operation *)operation)
        ->listed(operation->context, operation->status, operation->rows, operation->row_count);
}

void accounts_list_keys(struct store *store, int64_t account, account_keys_done *done,
                        void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_keys}},
                                               .answer = answer_list};
    struct key_operation *key = operation_new(store, &type, sizeof *key, context);
    key->account = account;
    key->listed = done;
    queue_submit(&key->operation);
}

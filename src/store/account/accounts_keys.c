#include "store/account/accounts.h"
#include "store/queue.h"

#include <time.h>

struct key_operation {
    struct operation operation;
    int64_t account;
    const char *fingerprint;
    account_keys_done *listed;
};

static void change_key(struct store *store, const struct operation_type *type, int64_t account,
                       const char *fingerprint, store_done *done, void *context)
{
    struct key_operation *key = operation_new(store, type, sizeof *key, context);
    key->operation.done = done;
    key->account = account;
    key->fingerprint = operation_copy_text(&key->operation, fingerprint);
    queue_submit(&key->operation);
}

static enum store_status insert_key(struct operation *operation, struct database *database)
{
    const struct key_operation *key = (struct key_operation *)operation;
    if (!accounts_exists(database, key->account))
        return STORE_NOT_FOUND;
    database_change(database, QUERY("INSERT OR IGNORE INTO keys (fingerprint, account, linked)"
                                    " SELECT ?1, ?2, ?3"
                                    " WHERE (SELECT count(*) FROM keys WHERE account = ?2) < ?4",
                                    TEXT(key->fingerprint), NUMBER(key->account),
                                    NUMBER(time(NULL)), NUMBER(ACCOUNT_MAX_KEYS)));
    int64_t owner = database_number(
        database, QUERY("SELECT account FROM keys WHERE fingerprint = ?", TEXT(key->fingerprint)));
    return owner == key->account ? STORE_OK : STORE_TAKEN;
}

void accounts_link_key(struct store *store, int64_t account, const char *fingerprint,
                       store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, insert_key}}};
    change_key(store, &type, account, fingerprint, done, context);
}

static enum store_status delete_key(struct operation *operation, struct database *database)
{
    const struct key_operation *key = (struct key_operation *)operation;
    return store_status_found(
        database_change(database, QUERY("DELETE FROM keys WHERE account = ? AND fingerprint = ?",
                                        NUMBER(key->account), TEXT(key->fingerprint))));
}

void accounts_remove_key(struct store *store, int64_t account, const char *fingerprint,
                         store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, delete_key}}};
    change_key(store, &type, account, fingerprint, done, context);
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

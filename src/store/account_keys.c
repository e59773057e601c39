#include "store/accounts.h"
#include "store/internal.h"

#include <time.h>

struct key_request {
    struct request request;
    int64_t account;
    const char *fingerprint;
    account_keys_done *listed;
};

static void change_key(struct store *store, const struct request_type *type, int64_t account,
                       const char *fingerprint, store_done *done, void *context)
{
    struct key_request *key = request_new(store, type, sizeof *key, context);
    key->request.done = done;
    key->account = account;
    key->fingerprint = request_copy_text(&key->request, fingerprint);
    request_submit(&key->request);
}

static enum store_status insert_key(struct request *request, struct database *database)
{
    const struct key_request *key = (struct key_request *)request;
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
    static const struct request_type type = {.steps = {{STEP_WRITE, insert_key}}};
    change_key(store, &type, account, fingerprint, done, context);
}

static enum store_status delete_key(struct request *request, struct database *database)
{
    const struct key_request *key = (struct key_request *)request;
    return found_if(
        database_change(database, QUERY("DELETE FROM keys WHERE account = ? AND fingerprint = ?",
                                        NUMBER(key->account), TEXT(key->fingerprint))));
}

void accounts_remove_key(struct store *store, int64_t account, const char *fingerprint,
                         store_done *done, void *context)
{
    static const struct request_type type = {.steps = {{STEP_WRITE, delete_key}}};
    change_key(store, &type, account, fingerprint, done, context);
}

static enum store_status read_keys(struct request *request, struct database *database)
{
    int64_t account = ((struct key_request *)request)->account;
    for (sqlite3_stmt *row = database_first(
             database, QUERY("SELECT fingerprint, linked FROM keys WHERE account = ? ORDER BY id",
                             NUMBER(account)));
         row; row = database_next(database, row)) {
        struct account_key *key = request_add_row(request, sizeof *key);
        key->fingerprint = request_copy_column(request, row, 0);
        key->linked = sqlite3_column_int64(row, 1);
    }
    return found_if(accounts_exists(database, account));
}

static void answer_list(struct request *request)
{
    ((struct key_request *)request)
        ->listed(request->context, request->status, request->rows, request->row_count);
}

void accounts_list_keys(struct store *store, int64_t account, account_keys_done *done,
                        void *context)
{
    static const struct request_type type = {.steps = {{STEP_READ, read_keys}},
                                             .answer = answer_list};
    struct key_request *key = request_new(store, &type, sizeof *key, context);
    key->account = account;
    key->listed = done;
    request_submit(&key->request);
}

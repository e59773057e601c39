#include "store/accounts.h"

#include "store/internal.h"

#include <sodium.h>
#include <string.h>
#include <time.h>

/* 19 MiB and two passes take about 20 ms. A hash names its costs, so these may be raised. */
enum { HASH_PASSES = 2, HASH_MEMORY = 19 * 1024 * 1024 };

#define SELECT_ACCOUNT                                                                             \
    "SELECT id, name, options, created, last_login,"                                               \
    " (SELECT count(*) FROM keys WHERE account = accounts.id),"                                    \
    " (SELECT count(DISTINCT world) FROM snapshots WHERE account = accounts.id AND damaged = 0),"  \
    " password_hash FROM accounts"

enum account_column {
    COLUMN_ID,
    COLUMN_NAME,
    COLUMN_OPTIONS,
    COLUMN_CREATED,
    COLUMN_LAST_LOGIN,
    COLUMN_KEY_COUNT,
    COLUMN_SAVE_COUNT,
    COLUMN_PASSWORD_HASH
};

struct account_request {
    struct request request;
    int64_t id;
    const char *name, *fingerprint, *options;
    char *password, *new_password;
    const char *stored_hash;
    char new_hash[crypto_pwhash_STRBYTES];
    account_done *found;
    accounts_done *listed;
};

static struct account_request *account_of(struct request *request)
{
    return (struct account_request *)request;
}

static struct account_request *new_request(struct store *store, const struct request_type *type,
                                           const char *name, void *context)
{
    struct account_request *account = request_new(store, type, sizeof *account, context);
    account->name = request_copy_text(&account->request, name);
    return account;
}

bool accounts_exists(struct database *database, int64_t account)
{
    return database_number(database, QUERY("SELECT 1 FROM accounts WHERE id = ?", NUMBER(account)));
}

static void add_account(struct request *request, sqlite3_stmt *row)
{
    *(struct account *)request_add_row(request, sizeof(struct account)) = (struct account){
        .id = sqlite3_column_int64(row, COLUMN_ID),
        .name = request_copy_column(request, row, COLUMN_NAME),
        .options = request_copy_column(request, row, COLUMN_OPTIONS),
        .created = sqlite3_column_int64(row, COLUMN_CREATED),
        .last_login = sqlite3_column_int64(row, COLUMN_LAST_LOGIN),
        .key_count = sqlite3_column_int(row, COLUMN_KEY_COUNT),
        .save_count = sqlite3_column_int(row, COLUMN_SAVE_COUNT),
    };
}

static enum store_status take_account(struct request *request, sqlite3_stmt *row)
{
    if (!row)
        return STORE_NOT_FOUND;
    add_account(request, row);
    account_of(request)->id = sqlite3_column_int64(row, COLUMN_ID);
    account_of(request)->stored_hash = request_copy_column(request, row, COLUMN_PASSWORD_HASH);
    return STORE_OK;
}

static enum store_status find_by_name(struct request *request, struct database *database)
{
    return take_account(request, database_first(database, QUERY(SELECT_ACCOUNT " WHERE name = ?",
                                                                TEXT(account_of(request)->name))));
}

static enum store_status find_by_key(struct request *request, struct database *database)
{
    struct query query =
        QUERY(SELECT_ACCOUNT " WHERE id = (SELECT account FROM keys WHERE fingerprint = ?)",
              TEXT(account_of(request)->fingerprint));
    return take_account(request, database_first(database, query));
}

static enum store_status check_password(struct request *request, struct database *unused)
{
    (void)unused;
    const struct account_request *account = account_of(request);
    int result = crypto_pwhash_str_verify(account->stored_hash, account->password,
                                          strlen(account->password));
    return result == 0 ? STORE_OK : STORE_WRONG_PASSWORD;
}

static enum store_status hash_new_password(struct request *request, struct database *unused)
{
    (void)unused;
    struct account_request *account = account_of(request);
    if (crypto_pwhash_str_alg(account->new_hash, account->new_password,
                              strlen(account->new_password), HASH_PASSES, HASH_MEMORY,
                              crypto_pwhash_ALG_ARGON2ID13) != 0)
        return request_fail(request, "no memory to hash a password");
    return STORE_OK;
}

static void wipe(char *password)
{
    if (password)
        sodium_memzero(password, strlen(password));
}

static void answer(struct request *request)
{
    struct account_request *account = account_of(request);
    wipe(account->password);
    wipe(account->new_password);
    if (account->found)
        account->found(request->context, request->status, request->rows);
    else if (account->listed)
        account->listed(request->context, request->status, request->rows, request->row_count);
    else
        request_answer_plainly(request);
}

static enum store_status insert_account(struct request *request, struct database *database)
{
    const struct account_request *account = account_of(request);
    int64_t now = time(NULL);
    if (!database_change(database, QUERY("INSERT OR IGNORE INTO accounts"
                                         " (name, password_hash, options, created, last_login)"
                                         " VALUES (?1, ?2, ?3, ?4, ?4)",
                                         TEXT(account->name), TEXT(account->new_hash),
                                         TEXT(account->options), NUMBER(now))))
        return STORE_TAKEN;
    if (*account->fingerprint)
        database_change(database, QUERY("INSERT OR IGNORE INTO keys (fingerprint, account, linked)"
                                        " SELECT ?, id, created FROM accounts WHERE name = ?",
                                        TEXT(account->fingerprint), TEXT(account->name)));
    return find_by_name(request, database);
}

void accounts_register(struct store *store, const struct registration *registration,
                       account_done *done, void *context)
{
    static const struct request_type type = {
        .steps = {{STEP_PASSWORD, hash_new_password}, {STEP_WRITE, insert_account}},
        .answer = answer,
    };
    struct account_request *account = new_request(store, &type, registration->name, context);
    account->new_password = request_copy_text(&account->request, registration->password);
    account->fingerprint = request_copy_text(&account->request, registration->fingerprint);
    account->options = request_copy_text(&account->request, registration->options);
    account->found = done;
    request_submit(&account->request);
}

static enum store_status stamp_login(struct request *request, struct database *database)
{
    database_change(database, QUERY("UPDATE accounts SET last_login = ? WHERE id = ?",
                                    NUMBER(time(NULL)), NUMBER(account_of(request)->id)));
    return STORE_OK;
}

/* The stamp is a request of its own, so that a log-in neither waits for the disk nor needs it. */
static void answer_login(struct request *request)
{
    static const struct request_type type = {.steps = {{STEP_WRITE, stamp_login}}};
    answer(request);
    if (request->status != STORE_OK)
        return;
    struct account_request *stamp = new_request(request->store, &type, NULL, NULL);
    stamp->id = account_of(request)->id;
    request_submit(&stamp->request);
}

/* The account may have been deleted, or given another password, while this one was checked. */
static enum store_status find_again(struct request *request, struct database *database)
{
    const struct account_request *account = account_of(request);
    sqlite3_stmt *row =
        database_first(database, QUERY(SELECT_ACCOUNT " WHERE id = ? AND password_hash = ?",
                                       NUMBER(account->id), TEXT(account->stored_hash)));
    return row ? take_account(request, row) : STORE_WRONG_PASSWORD;
}

void accounts_log_in(struct store *store, const char *name, const char *password,
                     account_done *done, void *context)
{
    static const struct request_type type = {
        .steps = {{STEP_READ, find_by_name},
                  {STEP_PASSWORD, check_password},
                  {STEP_READ, find_again}},
        .answer = answer_login,
    };
    struct account_request *account = new_request(store, &type, name, context);
    account->password = request_copy_text(&account->request, password);
    account->found = done;
    request_submit(&account->request);
}

void accounts_log_in_by_key(struct store *store, const char *fingerprint, account_done *done,
                            void *context)
{
    static const struct request_type type = {.steps = {{STEP_READ, find_by_key}},
                                             .answer = answer_login};
    struct account_request *account = new_request(store, &type, NULL, context);
    account->fingerprint = request_copy_text(&account->request, fingerprint);
    account->found = done;
    request_submit(&account->request);
}

void accounts_find(struct store *store, const char *name, account_done *done, void *context)
{
    static const struct request_type type = {.steps = {{STEP_READ, find_by_name}},
                                             .answer = answer};
    struct account_request *account = new_request(store, &type, name, context);
    account->found = done;
    request_submit(&account->request);
}

static enum store_status read_all(struct request *request, struct database *database)
{
    for (sqlite3_stmt *row = database_first(database, PLAIN_QUERY(SELECT_ACCOUNT " ORDER BY name"));
         row; row = database_next(database, row))
        add_account(request, row);
    return STORE_OK;
}

void accounts_list(struct store *store, accounts_done *done, void *context)
{
    static const struct request_type type = {.steps = {{STEP_READ, read_all}}, .answer = answer};
    struct account_request *account = new_request(store, &type, NULL, context);
    account->listed = done;
    request_submit(&account->request);
}

static enum store_status delete_account(struct request *request, struct database *database)
{
    return found_if(database_change(
        database, QUERY("DELETE FROM accounts WHERE name = ?", TEXT(account_of(request)->name))));
}

void accounts_delete(struct store *store, const char *name, store_done *done, void *context)
{
    static const struct request_type type = {.steps = {{STEP_WRITE, delete_account}}};
    struct account_request *account = new_request(store, &type, name, context);
    account->request.done = done;
    request_submit(&account->request);
}

static enum store_status write_options(struct request *request, struct database *database)
{
    const struct account_request *account = account_of(request);
    return found_if(database_change(database, QUERY("UPDATE accounts SET options = ? WHERE id = ?",
                                                    TEXT(account->options), NUMBER(account->id))));
}

void accounts_set_options(struct store *store, int64_t account, const char *options,
                          store_done *done, void *context)
{
    static const struct request_type type = {.steps = {{STEP_WRITE, write_options}}};
    struct account_request *change = new_request(store, &type, NULL, context);
    change->id = account;
    change->options = request_copy_text(&change->request, options);
    change->request.done = done;
    request_submit(&change->request);
}

static enum store_status check_and_hash(struct request *request, struct database *unused)
{
    enum store_status status = check_password(request, unused);
    return status == STORE_OK ? hash_new_password(request, unused) : status;
}

/* The old password is wrong after all if someone has set another while it was being checked. */
static enum store_status replace_checked_hash(struct request *request, struct database *database)
{
    const struct account_request *account = account_of(request);
    int changed = database_change(
        database, QUERY("UPDATE accounts SET password_hash = ? WHERE id = ? AND password_hash = ?",
                        TEXT(account->new_hash), NUMBER(account->id), TEXT(account->stored_hash)));
    return changed ? STORE_OK : STORE_WRONG_PASSWORD;
}

void accounts_change_password(struct store *store, const char *name, const char *old_password,
                              const char *new_password, store_done *done, void *context)
{
    static const struct request_type type = {
        .steps = {{STEP_READ, find_by_name},
                  {STEP_PASSWORD, check_and_hash},
                  {STEP_WRITE, replace_checked_hash}},
        .answer = answer,
    };
    struct account_request *account = new_request(store, &type, name, context);
    account->password = request_copy_text(&account->request, old_password);
    account->new_password = request_copy_text(&account->request, new_password);
    account->request.done = done;
    request_submit(&account->request);
}

static enum store_status replace_hash(struct request *request, struct database *database)
{
    const struct account_request *account = account_of(request);
    return found_if(
        database_change(database, QUERY("UPDATE accounts SET password_hash = ? WHERE name = ?",
                                        TEXT(account->new_hash), TEXT(account->name))));
}

void accounts_set_password(struct store *store, const char *name, const char *password,
                           store_done *done, void *context)
{
    static const struct request_type type = {
        .steps = {{STEP_PASSWORD, hash_new_password}, {STEP_WRITE, replace_hash}},
        .answer = answer,
    };
    struct account_request *account = new_request(store, &type, name, context);
    account->new_password = request_copy_text(&account->request, password);
    account->request.done = done;
    request_submit(&account->request);
}

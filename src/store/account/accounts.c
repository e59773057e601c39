#include "store/account/accounts.h"

#include "base/clock.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/rate_limit.h"
#include "store/account/password.h"
#include "store/queue.h"

#include <string.h>
#include <time.h>

enum { ACCOUNTS_PER_PAGE = 250 };

#define SELECT_ACCOUNT                                                                             \
    "SELECT id, name, options, created, last_login,"                                               \
    " (SELECT count(*) FROM keys WHERE account = accounts.id),"                                    \
    " (SELECT count(DISTINCT world) FROM snapshots WHERE account = accounts.id AND damaged = 0),"  \
    " password_hash, password_changes FROM accounts"

enum account_column {
    COLUMN_ID,
    COLUMN_NAME,
    COLUMN_OPTIONS,
    COLUMN_CREATED,
    COLUMN_LAST_LOGIN,
    COLUMN_KEY_COUNT,
    COLUMN_SAVE_COUNT,
    COLUMN_PASSWORD_HASH,
    COLUMN_PASSWORD_CHANGES
};

struct account_operation {
    struct operation operation;
    int64_t id;
    const char *name, *fingerprint, *options;
    const char *const *keys; /* fingerprints, ending with NULL */
    char *password, *new_password;
    struct hash token;
    const char *stored_hash;
    int64_t password_changes; /* as of `stored_hash` */
    char new_hash[crypto_pwhash_STRBYTES];
    account_done *found;
    accounts_done *listed;
};

static struct account_operation *account_of(struct operation *operation)
{
    return (struct account_operation *)operation;
}

static struct account_operation *new_operation(struct store *store,
                                               const struct operation_type *type, const char *name,
                                               void *context)
{
    struct account_operation *account = operation_new(store, type, sizeof *account, context);
    account->name = operation_copy_text(&account->operation, name);
    return account;
}

bool accounts_exists(struct database *database, int64_t account)
{
    return database_number(database, QUERY("SELECT 1 FROM accounts WHERE id = ?", NUMBER(account)));
}

static void add_account(struct operation *operation, sqlite3_stmt *row)
{
    *(struct account *)operation_add_row(operation, sizeof(struct account)) = (struct account){
        .id = sqlite3_column_int64(row, COLUMN_ID),
        .name = operation_copy_column(operation, row, COLUMN_NAME),
        .options = operation_copy_column(operation, row, COLUMN_OPTIONS),
        .created = sqlite3_column_int64(row, COLUMN_CREATED),
        .last_login = sqlite3_column_int64(row, COLUMN_LAST_LOGIN),
        .key_count = sqlite3_column_int(row, COLUMN_KEY_COUNT),
        .save_count = sqlite3_column_int(row, COLUMN_SAVE_COUNT),
    };
}

static enum store_status take_account(struct operation *operation, sqlite3_stmt *row)
{
    if (row == NULL)
        return STORE_NOT_FOUND;
    add_account(operation, row);
    account_of(operation)->id = sqlite3_column_int64(row, COLUMN_ID);
    account_of(operation)->stored_hash =
        operation_copy_column(operation, row, COLUMN_PASSWORD_HASH);
    account_of(operation)->password_changes = sqlite3_column_int64(row, COLUMN_PASSWORD_CHANGES);
    return STORE_OK;
}

static enum store_status find_by_name(struct operation *operation, struct database *database)
{
    return take_account(operation,
                        database_first(database, QUERY(SELECT_ACCOUNT " WHERE name = ?",
                                                       TEXT(account_of(operation)->name))));
}

static enum store_status find_by_key(struct operation *operation, struct database *database)
{
    struct query query =
        QUERY(SELECT_ACCOUNT " WHERE id = (SELECT account FROM keys WHERE fingerprint = ?)",
              TEXT(account_of(operation)->fingerprint));
    return take_account(operation, database_first(database, query));
}

static enum store_status check_password(struct operation *operation, struct database *unused)
{
    (void)unused;
    const struct account_operation *account = account_of(operation);
    return password_check(account->password, account->stored_hash);
}

/* Renewing a hash costs as much as checking one, so most of a crowd leave it to a later log-in. */
static bool may_renew(void)
{
    enum { COST = MICROSECONDS_PER_SECOND, BURST = 10 * COST };
    static _Thread_local struct rate_limit renewals;
    return rate_limit_take(&renewals, COST, BURST, clock_microseconds());
}

/* A log-in is the only time at which a hash can be made anew, so a failure just puts that off. */
static enum store_status check_and_renew(struct operation *operation, struct database *unused)
{
    struct account_operation *account = account_of(operation);
    enum store_status status = check_password(operation, unused);
    if (status == STORE_OK && password_is_outdated(account->stored_hash) && may_renew() &&
        password_hash(account->password, account->new_hash) != STORE_OK)
        account->new_hash[0] = '\0';
    return status;
}

static enum store_status hash_new_password(struct operation *operation, struct database *unused)
{
    (void)unused;
    struct account_operation *account = account_of(operation);
    return password_hash(account->new_password, account->new_hash);
}

static void answer(struct operation *operation)
{
    struct account_operation *account = account_of(operation);
    free_secret(account->password);
    free_secret(account->new_password);
    if (account->found != NULL)
        account->found(operation->context, operation->status, operation->rows);
    else if (account->listed != NULL)
        account->listed(operation->context, operation->status, operation->rows,
                        operation->row_count);
    else
        operation_call_done(operation);
}

static enum store_status insert_account(struct operation *operation, struct database *database)
{
    const struct account_operation *account = account_of(operation);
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
    return find_by_name(operation, database);
}

void accounts_register(struct store *store, const struct registration *registration,
                       account_done *done, void *context)
{
    static const struct operation_type type = {
        .steps = {{STEP_PASSWORD, hash_new_password}, {STEP_WRITE, insert_account}},
        .answer = answer,
    };
    struct account_operation *account = new_operation(store, &type, registration->name, context);
    account->new_password = xstrdup(registration->password);
    account->fingerprint = operation_copy_text(&account->operation, registration->fingerprint);
    account->options = operation_copy_text(&account->operation, registration->options);
    account->found = done;
    queue_submit(&account->operation);
}

static enum store_status insert_with_keys(struct operation *operation, struct database *database)
{
    const struct account_operation *account = account_of(operation);
    enum store_status status = insert_account(operation, database);
    if (status == STORE_OK)
        status = accounts_insert_keys(database, account->id, account->keys);
    return status;
}

void accounts_register_keys(struct store *store, const char *name, const char *const *fingerprints,
                            size_t count, account_done *done, void *context)
{
    static const struct operation_type type = {
        .steps = {{STEP_WRITE, insert_with_keys}, {STEP_READ, find_by_name}},
        .answer = answer,
    };
    struct account_operation *account = new_operation(store, &type, name, context);
    account->fingerprint = account->options = "";
    account->keys = accounts_copy_keys(&account->operation, fingerprints, count);
    account->found = done;
    queue_submit(&account->operation);
}

static enum store_status stamp_login(struct operation *operation, struct database *database)
{
    const struct account_operation *account = account_of(operation);
    database_change(database, QUERY("UPDATE accounts SET last_login = ? WHERE id = ?",
                                    NUMBER(time(NULL)), NUMBER(account->id)));
    if (account->new_hash[0] != '\0')
        database_change(
            database,
            QUERY("UPDATE accounts SET password_hash = ? WHERE id = ? AND password_changes = ?",
                  TEXT(account->new_hash), NUMBER(account->id), NUMBER(account->password_changes)));
    return STORE_OK;
}

/* Writing last_login is an operation of its own, so a log-in works without the disk. */
static void answer_login(struct operation *operation)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, stamp_login}}};
    answer(operation);
    if (operation->status != STORE_OK)
        return;
    struct account_operation *stamp = new_operation(operation->store, &type, NULL, NULL);
    stamp->id = account_of(operation)->id;
    stamp->password_changes = account_of(operation)->password_changes;
    memcpy(stamp->new_hash, account_of(operation)->new_hash, sizeof stamp->new_hash);
    queue_submit(&stamp->operation);
}

/* The account may have been deleted, or given another password, while this one was checked. */
static enum store_status find_again(struct operation *operation, struct database *database)
{
    const struct account_operation *account = account_of(operation);
    sqlite3_stmt *row =
        database_first(database, QUERY(SELECT_ACCOUNT " WHERE id = ? AND password_changes = ?",
                                       NUMBER(account->id), NUMBER(account->password_changes)));
    return row != NULL ? take_account(operation, row) : STORE_WRONG_PASSWORD;
}

void accounts_log_in(struct store *store, const char *name, const char *password,
                     account_done *done, void *context)
{
    static const struct operation_type type = {
        .steps = {{STEP_READ, find_by_name},
                  {STEP_PASSWORD, check_and_renew},
                  {STEP_READ, find_again}},
        .answer = answer_login,
    };
    struct account_operation *account = new_operation(store, &type, name, context);
    account->password = xstrdup(password);
    account->found = done;
    queue_submit(&account->operation);
}

void accounts_log_in_by_key(struct store *store, const char *fingerprint, account_done *done,
                            void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, find_by_key}},
                                               .answer = answer_login};
    struct account_operation *account = new_operation(store, &type, NULL, context);
    account->fingerprint = operation_copy_text(&account->operation, fingerprint);
    account->found = done;
    queue_submit(&account->operation);
}

static enum store_status find_by_token(struct operation *operation, struct database *database)
{
    int64_t login = database_number(
        database, QUERY("SELECT id FROM logins WHERE secret = ? AND redeemed = 1 AND expires > ?",
                        BYTES(account_of(operation)->token.bytes, HASH_SIZE), NUMBER(time(NULL))));
    struct query query = QUERY(
        SELECT_ACCOUNT " WHERE id = (SELECT account FROM logins WHERE id = ?)", NUMBER(login));
    enum store_status status = take_account(operation, database_first(database, query));
    if (status == STORE_OK)
        ((struct account *)operation->rows)->login = login;
    return status;
}

void accounts_log_in_by_token(struct store *store, const char *token, account_done *done,
                              void *context)
{
    static const struct operation_type type = {{{STEP_READ, find_by_token}}, answer_login};
    struct account_operation *account = new_operation(store, &type, NULL, context);
    account->token = hash_bytes(token, strlen(token));
    account->found = done;
    queue_submit(&account->operation);
}

void accounts_find(struct store *store, const char *name, account_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, find_by_name}},
                                               .answer = answer};
    struct account_operation *account = new_operation(store, &type, name, context);
    account->found = done;
    queue_submit(&account->operation);
}

static enum store_status read_page(struct operation *operation, struct database *database)
{
    for (sqlite3_stmt *row = database_first(
             database, QUERY(SELECT_ACCOUNT " WHERE name > ? ORDER BY name LIMIT ?",
                             TEXT(account_of(operation)->name), NUMBER(ACCOUNTS_PER_PAGE)));
         row != NULL; row = database_next(database, row))
        add_account(operation, row);
    return STORE_OK;
}

void accounts_list(struct store *store, const char *after, accounts_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_READ, read_page}}, .answer = answer};
    struct account_operation *account = new_operation(store, &type, after, context);
    account->listed = done;
    queue_submit(&account->operation);
}

static enum store_status delete_account(struct operation *operation, struct database *database)
{
    database_run_script(database, "PRAGMA secure_delete = ON");
    int deleted = database_change(
        database, QUERY("DELETE FROM accounts WHERE name = ?", TEXT(account_of(operation)->name)));
    database_run_script(database, "PRAGMA secure_delete = FAST");
    return store_status_found(deleted);
}

void accounts_delete(struct store *store, const char *name, store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, delete_account}}};
    struct account_operation *account = new_operation(store, &type, name, context);
    account->operation.done = done;
    queue_submit(&account->operation);
}

static enum store_status write_options(struct operation *operation, struct database *database)
{
    const struct account_operation *account = account_of(operation);
    return store_status_found(
        database_change(database, QUERY("UPDATE accounts SET options = ? WHERE id = ?",
                                        TEXT(account->options), NUMBER(account->id))));
}

void accounts_set_options(struct store *store, int64_t account, const char *options,
                          store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_options}}};
    struct account_operation *change = new_operation(store, &type, NULL, context);
    change->id = account;
    change->options = operation_copy_text(&change->operation, options);
    change->operation.done = done;
    queue_submit(&change->operation);
}

static enum store_status check_and_hash(struct operation *operation, struct database *unused)
{
    enum store_status status = check_password(operation, unused);
    return status == STORE_OK ? hash_new_password(operation, unused) : status;
}

/* The old password is wrong after all if someone has set another while it was being checked. */
static enum store_status replace_checked_hash(struct operation *operation,
                                              struct database *database)
{
    const struct account_operation *account = account_of(operation);
    int changed = database_change(
        database,
        QUERY("UPDATE accounts SET password_hash = ?, password_changes = password_changes + 1"
              " WHERE id = ? AND password_changes = ?",
              TEXT(account->new_hash), NUMBER(account->id), NUMBER(account->password_changes)));
    return changed ? STORE_OK : STORE_WRONG_PASSWORD;
}

void accounts_change_password(struct store *store, const char *name, const char *old_password,
                              const char *new_password, store_done *done, void *context)
{
    static const struct operation_type type = {
        .steps = {{STEP_READ, find_by_name},
                  {STEP_PASSWORD, check_and_hash},
                  {STEP_WRITE, replace_checked_hash}},
        .answer = answer,
    };
    struct account_operation *account = new_operation(store, &type, name, context);
    account->password = xstrdup(old_password);
    account->new_password = xstrdup(new_password);
    account->operation.done = done;
    queue_submit(&account->operation);
}

static enum store_status replace_hash(struct operation *operation, struct database *database)
{
    const struct account_operation *account = account_of(operation);
    return store_status_found(
        database_change(database, QUERY("UPDATE accounts SET password_hash = ?,"
                                        " password_changes = password_changes + 1 WHERE name = ?",
                                        TEXT(account->new_hash), TEXT(account->name))));
}

void accounts_set_password(struct store *store, const char *name, const char *password,
                           store_done *done, void *context)
{
    static const struct operation_type type = {
        .steps = {{STEP_PASSWORD, hash_new_password}, {STEP_WRITE, replace_hash}},
        .answer = answer,
    };
    struct account_operation *account = new_operation(store, &type, name, context);
    account->new_password = xstrdup(password);
    account->operation.done = done;
    queue_submit(&account->operation);
}

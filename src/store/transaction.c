#include "store/transaction.h"
#include "store/xlogfile.h"

#include <assert.h>

static bool is_write(const struct operation *operation)
{
    return operation_step(operation)->kind == STEP_WRITE;
}

static void run_step(struct operation *operation, struct database *database)
{
    operation->row_count = 0;
    operation->fault = NULL;
    operation->met_damage = false;
    operation->status = operation_step(operation)->run(operation, database);
    if (!database_reset(database))
        operation->status = operation_fail_in(operation, database);
}

static void run_write(struct operation *operation, struct database *database)
{
    struct store *store = operation->store;
    assert(store->transaction != TRANSACTION_LOST);
    if (store->transaction == TRANSACTION_NONE) {
        database_change(database, PLAIN_QUERY("BEGIN IMMEDIATE"));
        store->transaction = TRANSACTION_OPEN;
    }
    database_change(database, PLAIN_QUERY("SAVEPOINT step"));
    run_step(operation, database);
    if (!database_in_transaction(database))
        return;
    if (operation->status != STORE_OK)
        database_change(database, PLAIN_QUERY("ROLLBACK TO step"));
    database_change(database, PLAIN_QUERY("RELEASE step"));
    if (!database_reset(database))
        store->transaction = TRANSACTION_LOST;
}

void transaction_run_step(struct operation *operation)
{
    struct store *store = operation->store;
    if (store->transaction == TRANSACTION_LOST)
        return;
    if (is_write(operation))
        run_write(operation, &store->database);
    else
        run_step(operation, &store->database);
    /* SQLite rolls back by itself when the disk fails. */
    if (store->transaction == TRANSACTION_OPEN && !database_in_transaction(&store->database))
        store->transaction = TRANSACTION_LOST;
}

/* Fails every write, and repeats every read, which may have seen what the writes did. */
static void abandon_batch(struct database *database, struct job *first)
{
    for (struct job *job = first; job != NULL; job = job->next) {
        struct operation *operation = (struct operation *)job;
        if (is_write(operation))
            operation->status = operation_fail_in(operation, database);
    }
    if (database_in_transaction(database)) {
        database_change(database, PLAIN_QUERY("ROLLBACK"));
        database_reset(database);
    }
    for (struct job *job = first; job != NULL; job = job->next) {
        if (!is_write((struct operation *)job))
            run_step((struct operation *)job, database);
    }
}

static bool commit(struct database *database)
{
    database_change(database, PLAIN_QUERY("COMMIT"));
    return database_reset(database);
}

static uint64_t read_figure(struct database *database, const char *name)
{
    return (uint64_t)database_number(database,
                                     QUERY("SELECT value FROM figures WHERE name = ?", TEXT(name)));
}

void transaction_read_figures(struct store *store)
{
    uint64_t accounts = read_figure(&store->database, "accounts");
    uint64_t last_backup = read_figure(&store->database, "last backup");
    if (!database_reset(&store->database))
        return;
    store->account_count = accounts;
    store->last_backup = last_backup;
}

void transaction_end(void *context, struct job *first)
{
    struct store *store = context;
    if (store->transaction == TRANSACTION_NONE)
        return;
    if (store->transaction == TRANSACTION_OPEN && commit(&store->database))
        xlogfile_flush(store);
    else
        abandon_batch(&store->database, first);
    store->transaction = TRANSACTION_NONE;
    transaction_read_figures(store);
    if (store->checkpoint_wanted)
        store->checkpoint_wanted = !database_empty_log(&store->database);
}

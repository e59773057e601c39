/*
 * Group commit. The first write of a batch opens a transaction, each write has a savepoint in it,
 * and the end of the batch commits. If the transaction is lost, so is every write of the batch.
 */
#include "store/internal.h"

static bool is_write(const struct request *request)
{
    return request->type->steps[request->step].kind == STEP_WRITE;
}

static void run_step(struct request *request, struct database *database)
{
    request->row_count = 0;
    request->fault = NULL;
    request->status = request->type->steps[request->step].run(request, database);
    if (!database_settle(database))
        request->status = request_fail(request, database->error);
}

static void run_write(struct request *request, struct database *database)
{
    struct store *store = request->store;
    if (store->transaction == TRANSACTION_NONE) {
        database_change(database, PLAIN_QUERY("BEGIN IMMEDIATE"));
        store->transaction = TRANSACTION_OPEN;
    }
    database_change(database, PLAIN_QUERY("SAVEPOINT step"));
    run_step(request, database);
    if (!database_in_transaction(database))
        return;
    if (request->status != STORE_OK)
        database_change(database, PLAIN_QUERY("ROLLBACK TO step"));
    database_change(database, PLAIN_QUERY("RELEASE step"));
    if (!database_settle(database))
        store->transaction = TRANSACTION_LOST;
}

void transaction_run_step(struct request *request)
{
    struct store *store = request->store;
    if (store->transaction == TRANSACTION_LOST)
        return;
    if (is_write(request))
        run_write(request, &store->database);
    else
        run_step(request, &store->database);
    /* SQLite rolls back by itself when the disk fails. */
    if (store->transaction == TRANSACTION_OPEN && !database_in_transaction(&store->database))
        store->transaction = TRANSACTION_LOST;
}

static void abandon_batch(struct database *database, struct job *first)
{
    for (struct job *job = first; job; job = job->next) {
        struct request *request = (struct request *)job;
        if (is_write(request))
            request->status = request_fail(request, database->error);
    }
    if (database_in_transaction(database)) {
        database_change(database, PLAIN_QUERY("ROLLBACK"));
        database_settle(database);
    }
    for (struct job *job = first; job; job = job->next) {
        if (!is_write((struct request *)job))
            run_step((struct request *)job, database);
    }
}

static bool commit(struct database *database)
{
    database_change(database, PLAIN_QUERY("COMMIT"));
    return database_settle(database);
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
}

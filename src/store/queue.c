#include "store/queue.h"

#include "store/health.h"
#include "store/transaction.h"

#include <assert.h>
#include <event2/event.h>
#include <stdlib.h>

static void answer(struct operation *operation)
{
    if (operation->status != STORE_OK || operation->row_count == 0) {
        free(operation->rows);
        operation->rows = NULL;
        operation->row_count = 0;
    }
    assert(operation->store->health.queued > 0);
    operation->store->health.queued--;
    if (operation->met_damage)
        health_note_damage(operation->store, operation->fault);
    else if (operation->fault != NULL)
        health_note_fault(operation->store, operation->fault,
                          operation_step(operation)->kind == STEP_WRITE);
    if (operation->type->answer != NULL)
        operation->type->answer(operation);
    else
        operation_call_done(operation);
    operation_free(operation);
}

static void step_done(struct job *job)
{
    struct operation *operation = (struct operation *)job;
    size_t next = operation->step + 1;
    if (operation->status != STORE_OK || next == OPERATION_MAX_STEPS ||
        operation->type->steps[next].run == NULL) {
        answer(operation);
        return;
    }
    operation->step = next;
    queue_submit(operation);
}

static void run_with_database(struct job *job)
{
    transaction_run_step((struct operation *)job);
}

static void run_without_database(struct job *job)
{
    struct operation *operation = (struct operation *)job;
    operation->status = operation_step(operation)->run(operation, NULL);
}

void queue_refuse(struct operation *operation)
{
    struct store *store = operation->store;
    operation->status = STORE_BUSY;
    operation->job.next = store->refused;
    store->refused = &operation->job;
    /* An activated event would run in this same pass, and a caller that retries could spin. */
    if (!evtimer_pending(store->refused_timer, NULL))
        evtimer_add(store->refused_timer, &(struct timeval){0});
}

void queue_submit(struct operation *operation)
{
    struct store *store = operation->store;
    enum step_kind kind = operation_step(operation)->kind;
    struct worker *worker = kind == STEP_PASSWORD ? store->password_worker
                            : kind == STEP_BACKUP ? store->backup_worker
                                                  : store->database_worker;
    operation->job = (struct job){
        .run = worker == store->database_worker ? run_with_database : run_without_database,
        .done = step_done,
    };
    if (!worker_submit(worker, &operation->job))
        queue_refuse(operation);
}

void queue_answer_refused(struct store *store)
{
    struct job *oldest_first = NULL;
    while (store->refused != NULL) {
        struct job *job = store->refused;
        store->refused = job->next;
        job->next = oldest_first;
        oldest_first = job;
    }
    while (oldest_first != NULL) {
        struct job *job = oldest_first;
        oldest_first = job->next;
        answer((struct operation *)job);
    }
}

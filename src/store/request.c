#include "store/internal.h"

#include <event2/event.h>
#include <stdlib.h>
#include <string.h>

void *request_new(struct store *store, const struct request_type *type, size_t size, void *context)
{
    struct request *request = xcalloc(1, size);
    *request = (struct request){.store = store, .type = type, .context = context};
    store->health.queued++;
    return request;
}

static void request_free(struct request *request)
{
    for (size_t i = 0; i < request->owned_count; i++)
        free(request->owned[i]);
    free((void *)request->owned);
    free(request->rows);
    free(request);
}

void *request_own(struct request *request, void *memory)
{
    request->owned = (void **)xgrow((void *)request->owned, request->owned_count, sizeof memory);
    request->owned[request->owned_count++] = memory;
    return memory;
}

void *request_copy(struct request *request, const void *bytes, size_t length)
{
    char *copy = request_own(request, xmalloc(length + 1));
    if (length > 0)
        memcpy(copy, bytes, length);
    copy[length] = '\0';
    return copy;
}

char *request_copy_text(struct request *request, const char *text)
{
    return request_copy(request, text, text ? strlen(text) : 0);
}

char *request_copy_column(struct request *request, sqlite3_stmt *row, int column)
{
    const void *bytes = sqlite3_column_blob(row, column);
    return request_copy(request, bytes, (size_t)sqlite3_column_bytes(row, column));
}

void *request_add_row(struct request *request, size_t size)
{
    request->rows = xgrow(request->rows, request->row_count, size);
    return (char *)request->rows + size * request->row_count++;
}

enum store_status request_fail(struct request *request, const char *fault)
{
    request->fault = request_copy_text(request, fault);
    return STORE_FAILED;
}

void request_answer_plainly(struct request *request)
{
    if (request->done)
        request->done(request->context, request->status);
}

static void answer(struct request *request)
{
    if (request->status != STORE_OK || request->row_count == 0) {
        free(request->rows);
        request->rows = NULL;
        request->row_count = 0;
    }
    request->store->health.queued--;
    health_note_answer(request->store, request);
    if (request->type->answer)
        request->type->answer(request);
    else
        request_answer_plainly(request);
    request_free(request);
}

static void step_done(struct job *job)
{
    struct request *request = (struct request *)job;
    size_t next = request->step + 1;
    if (request->status != STORE_OK || next == REQUEST_MAX_STEPS ||
        !request->type->steps[next].run) {
        answer(request);
        return;
    }
    request->step = next;
    request_submit(request);
}

static void run_with_database(struct job *job)
{
    transaction_run_step((struct request *)job);
}

static void run_without_database(struct job *job)
{
    struct request *request = (struct request *)job;
    request->status = request->type->steps[request->step].run(request, NULL);
}

static void refuse(struct request *request)
{
    struct store *store = request->store;
    request->status = STORE_BUSY;
    request->job.next = store->refused;
    store->refused = &request->job;
    /* An activated event would run in this same pass, and a caller that retries could spin. */
    if (!evtimer_pending(store->refusal_timer, NULL))
        evtimer_add(store->refusal_timer, &(struct timeval){0});
}

void request_submit(struct request *request)
{
    struct store *store = request->store;
    enum step_kind kind = request->type->steps[request->step].kind;
    struct worker *worker = kind == STEP_PASSWORD ? store->password_worker
                            : kind == STEP_BACKUP ? store->backup_worker
                                                  : store->database_worker;
    request->job = (struct job){
        .run = worker == store->database_worker ? run_with_database : run_without_database,
        .done = step_done,
    };
    if (!worker_submit(worker, &request->job))
        refuse(request);
}

void request_answer_refused(struct store *store)
{
    struct job *oldest_first = NULL;
    while (store->refused) {
        struct job *job = store->refused;
        store->refused = job->next;
        job->next = oldest_first;
        oldest_first = job;
    }
    while (oldest_first) {
        struct job *job = oldest_first;
        oldest_first = job->next;
        answer((struct request *)job);
    }
}

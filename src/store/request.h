/*
 * Private to store/: the way of a request. It is a list of steps, each run on the thread that its
 * kind calls for, and then an answer on the loop. The first step that fails ends the list.
 */
#pragma once

#include "base/worker.h"
#include "store/database.h"
#include "store/store.h"

struct request;

enum step_kind {
    STEP_READ,  /* may be run again, if writes that it could have seen are rolled back */
    STEP_WRITE, /* rolled back unless it gives STORE_OK */
    STEP_PASSWORD,
    STEP_BACKUP
};

/* Only reads and writes get a database, and need not look for its faults. */
struct step {
    enum step_kind kind;
    enum store_status (*run)(struct request *request, struct database *database);
};

enum { REQUEST_MAX_STEPS = 3 };

struct request_type {
    struct step steps[REQUEST_MAX_STEPS];
    void (*answer)(struct request *request); /* if NULL, `done` is called */
};

/* The first member of a struct that holds the arguments and results of one type of request. */
struct request {
    struct job job;
    struct store *store;
    const struct request_type *type;
    size_t step;
    enum store_status status;
    const char *fault; /* what the system or SQLite said, if they failed */
    store_done *done;
    void *context;
    void *rows; /* what the last read found; none unless the status is STORE_OK */
    size_t row_count;
    void **owned;
    size_t owned_count;
};

/* `size` is that of the enclosing struct, which starts zeroed and is freed after the answer. */
NEVER_NULL void *request_new(struct store *store, const struct request_type *type, size_t size,
                             void *context);
void request_submit(struct request *request);

/* Calls `done`, if there is one. */
void request_answer_plainly(struct request *request);

/* Memory that lasts as long as the request. Copies end with a NUL, and NULL is copied as empty. */
NEVER_NULL void *request_own(struct request *request, void *memory);
NEVER_NULL void *request_copy(struct request *request, const void *bytes, size_t length);
NEVER_NULL char *request_copy_text(struct request *request, const char *text);
NEVER_NULL char *request_copy_column(struct request *request, sqlite3_stmt *row, int column);

/* Adds a zeroed element to `rows`. */
NEVER_NULL void *request_add_row(struct request *request, size_t size);

/* For a step to return: it fails for this reason. */
enum store_status request_fail(struct request *request, const char *fault);

static inline enum store_status found_if(bool found)
{
    return found ? STORE_OK : STORE_NOT_FOUND;
}

/* Answers the requests that were refused. */
void request_answer_refused(struct store *store);

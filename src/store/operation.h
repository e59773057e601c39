/*
 * Private to store/: one thing that a caller has asked of the store, such as a log-in. Its type
 * lists up to three steps, each of which runs on the worker thread for its kind. After the last
 * step, or the first that fails, the caller is answered on the loop. queue.h does the running.
 */
#pragma once

#include "store/state.h"

struct operation;

enum step_kind {
    STEP_READ,     /* may be run again, if writes that it could have seen are rolled back */
    STEP_WRITE,    /* is rolled back unless it returns STORE_OK */
    STEP_PASSWORD, /* hashes, on a thread of its own so that saving never waits for that */
    STEP_BACKUP    /* copies the database, on a third thread */
};

/*
 * `database` is NULL except for reads and writes. They need not check it for faults: after one the
 * operation fails, whatever `run` returns.
 */
struct step {
    enum step_kind kind;
    enum store_status (*run)(struct operation *operation, struct database *database);
};

enum { OPERATION_MAX_STEPS = 3 };

struct operation_type {
    struct step steps[OPERATION_MAX_STEPS];
    /* Calls the caller's callback with the results. NULL stands for operation_call_done. */
    void (*answer)(struct operation *operation);
};

/* The first member of a larger struct, which holds the arguments and results of that type. */
struct operation {
    struct job job;
    struct store *store;
    const struct operation_type *type;
    size_t step; /* index into type->steps */
    enum store_status status;
    const char *fault; /* the error text of the system or of SQLite; NULL if neither failed */
    bool met_damage;   /* the fault is that the database is corrupt */
    store_done *done;
    void *context;
    void *rows; /* an array of what the last read found; empty unless the status is STORE_OK */
    size_t row_count;
    void **owned; /* memory to free with the operation */
    size_t owned_count;
};

/* `size` is that of the larger struct, which starts zeroed. The result must go to queue_submit. */
NEVER_NULL void *operation_new(struct store *store, const struct operation_type *type, size_t size,
                               void *context);
void operation_free(struct operation *operation);

/* The step that is running or about to, or else the last that ran. */
static inline const struct step *operation_step(const struct operation *operation)
{
    return &operation->type->steps[operation->step];
}

/* Calls `done` with the status, unless `done` is NULL. */
void operation_call_done(struct operation *operation);

/* Has `memory` freed with the operation, and returns it. */
NEVER_NULL void *operation_own(struct operation *operation, void *memory);

/* Copies that are freed with the operation. Each ends with a NUL, and NULL is copied as "". */
NEVER_NULL void *operation_copy(struct operation *operation, const void *bytes, size_t length);
NEVER_NULL char *operation_copy_text(struct operation *operation, const char *text);
NEVER_NULL char *operation_copy_column(struct operation *operation, sqlite3_stmt *row, int column);

/* Adds a zeroed element to `rows`, and returns it. */
NEVER_NULL void *operation_add_row(struct operation *operation, size_t size);

/* As operation_fail, with the database's last fault. */
enum store_status operation_fail_in(struct operation *operation, const struct database *database);

/* Keeps a copy of `fault` for the log, and returns STORE_FAILED for the step to return. */
enum store_status operation_fail(struct operation *operation, const char *fault);

#include "store/integrity.h"

#include "base/text.h"
#include "store/health.h"
#include "store/state.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { INSTRUCTIONS_PER_POLL = 1000 };

struct integrity_check {
    struct job job;
    struct store *store;
    struct worker *worker;
    atomic_bool stopping;
    char damage[DATABASE_ERROR_SIZE]; /* "" if none was found */
};

static int should_stop(void *context)
{
    struct integrity_check *check = context;
    return check->stopping;
}

static void run_check(struct job *job)
{
    struct integrity_check *check = (struct integrity_check *)job;
    struct database database;
    if (database_open(&database, check->store->database_path, SQLITE_OPEN_READONLY))
        sqlite3_progress_handler(database.handle, INSTRUCTIONS_PER_POLL, should_stop, check);
    database_run_script(&database, "PRAGMA cache_size = -128");
    sqlite3_stmt *row = database_first(&database, PLAIN_QUERY("PRAGMA quick_check(1)"));
    const char *verdict = row != NULL ? (const char *)sqlite3_column_text(row, 0) : NULL;
    if (database.damaged) {
        text_copy(check->damage, sizeof check->damage, database.error);
    } else if (verdict != NULL && strcmp(verdict, "ok") != 0) {
        const char *heading_end = strrchr(verdict, '\n');
        text_copy(check->damage, sizeof check->damage,
                  heading_end != NULL ? heading_end + 1 : verdict);
    }
    database_close(&database);
}

static void report(struct job *job)
{
    const struct integrity_check *check = (struct integrity_check *)job;
    if (check->damage[0] != '\0')
        health_note_damage(check->store, check->damage);
}

struct integrity_check *integrity_start(struct store *store, struct event_base *loop)
{
    struct worker *worker = worker_start(
        loop, &(struct worker_options){.name = "integrity", .capacity = 1, .background = true});
    if (worker == NULL)
        return NULL;
    struct integrity_check *check = xcalloc(1, sizeof *check);
    check->job = (struct job){.run = run_check, .done = report};
    check->store = store;
    check->worker = worker;
    worker_submit(worker, &check->job);
    return check;
}

void integrity_stop(struct integrity_check *check)
{
    if (check == NULL)
        return;
    check->stopping = true;
    worker_stop(check->worker);
    free(check);
}

#include "store/database.h"

#include <stdio.h>
#include <string.h>

/* Only an outsider, such as an operator's sqlite3 shell, can hold the database locked. */
enum { LOCK_WAIT_MILLISECONDS = 1000 };

static bool check(struct database *database, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return true;
    int system_error = sqlite3_system_errno(database->handle);
    bool from_system = (result == SQLITE_IOERR || result == SQLITE_CANTOPEN) && system_error != 0;
    snprintf(database->error, sizeof database->error, "%s%s%s", sqlite3_errmsg(database->handle),
             from_system ? ": " : "", from_system ? strerror(system_error) : "");
    database->failed = true;
    database->damaged = result == SQLITE_CORRUPT || result == SQLITE_NOTADB;
    return false;
}

bool database_open(struct database *database, const char *path, int flags)
{
    *database = (struct database){0};
    int result = sqlite3_open_v2(path, &database->handle, flags | SQLITE_OPEN_NOMUTEX, NULL);
    return check(database, result) &&
           check(database, sqlite3_busy_timeout(database->handle, LOCK_WAIT_MILLISECONDS));
}

void database_explain_opening(const struct database *database, const char *path,
                              struct buffer *error)
{
    buffer_printf(error, "cannot open %s: %s%s", path, database->error,
                  database->damaged ? "; " DATABASE_DAMAGE_ADVICE : "");
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

void database_close(struct database *database)
{
    table_free(&database->statements, finalize);
    sqlite3_close(database->handle);
    database->handle = NULL;
}

void database_run_script(struct database *database, const char *sql)
{
    if (!database->failed)
        check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *prepare(struct database *database, const char *sql)
{
    uintptr_t key = (uintptr_t)sql;
    sqlite3_stmt *statement = table_get(&database->statements, &key, sizeof key);
    if (statement != NULL)
        sqlite3_reset(statement);
    else if (check(database, sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL)))
        table_put(&database->statements, &key, sizeof key, statement);
    return statement;
}

static int bind_parameter(sqlite3_stmt *statement, int index, const struct parameter *parameter)
{
    /* SQLite would take a null pointer for SQL's NULL. */
    const void *bytes = parameter->bytes != NULL ? parameter->bytes : "";
    switch (parameter->type) {
    case SQLITE_TEXT:
        return sqlite3_bind_text(statement, index, bytes, -1, SQLITE_STATIC);
    case SQLITE_BLOB:
        return sqlite3_bind_blob64(statement, index, bytes, parameter->length, SQLITE_STATIC);
    default:
        return sqlite3_bind_int64(statement, index, parameter->number);
    }
}

sqlite3_stmt *database_first(struct database *database, struct query query)
{
    sqlite3_stmt *statement = database->failed ? NULL : prepare(database, query.sql);
    for (int i = 0; !database->failed && query.parameters[i].type != 0; i++)
        check(database, bind_parameter(statement, i + 1, &query.parameters[i]));
    return database_next(database, statement);
}

sqlite3_stmt *database_next(struct database *database, sqlite3_stmt *row)
{
    if (database->failed)
        return NULL;
    int result = sqlite3_step(row);
    check(database, result);
    return result == SQLITE_ROW ? row : NULL;
}

int64_t database_number(struct database *database, struct query query)
{
    sqlite3_stmt *row = database_first(database, query);
    if (row == NULL)
        return 0;
    int64_t number = sqlite3_column_int64(row, 0);
    sqlite3_reset(row);
    return number;
}

int database_change(struct database *database, struct query query)
{
    database_first(database, query);
    return database->failed ? 0 : sqlite3_changes(database->handle);
}

bool database_reset(struct database *database)
{
    for (sqlite3_stmt *statement = sqlite3_next_stmt(database->handle, NULL); statement != NULL;
         statement = sqlite3_next_stmt(database->handle, statement)) {
        if (sqlite3_stmt_busy(statement))
            sqlite3_reset(statement);
    }
    bool sound = !database->failed;
    database->failed = false;
    return sound;
}

bool database_in_transaction(const struct database *database)
{
    return !sqlite3_get_autocommit(database->handle);
}

bool database_empty_log(struct database *database)
{
    sqlite3_busy_timeout(database->handle, 0);
    int result =
        sqlite3_wal_checkpoint_v2(database->handle, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(database->handle, LOCK_WAIT_MILLISECONDS);
    return result == SQLITE_OK;
}

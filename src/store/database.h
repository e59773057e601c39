/*
 * Private to store/: a SQLite connection for one thread at a time, with its prepared statements.
 * After the first fault `failed` stays set and queries give no rows, so a run of them may be
 * checked once, at the end.
 */
#pragma once

#include "base/memory.h"
#include "base/table.h"

#include <sqlite3.h>

enum { DATABASE_ERROR_SIZE = 200 };

struct database {
    sqlite3 *handle;
    struct table statements; /* by the address of their SQL, which must be a constant */
    bool failed;
    char error[DATABASE_ERROR_SIZE];
};

/* What a `?` stands for. Text and bytes are borrowed until database_settle. */
struct parameter {
    int type;
    int64_t number;
    const void *bytes;
    size_t length;
};

struct query {
    const char *sql;
    const struct parameter *parameters; /* ended by a zeroed one */
};

#define NUMBER(value)                                                                              \
    {                                                                                              \
        .type = SQLITE_INTEGER, .number = (value)                                                  \
    }
#define TEXT(value)                                                                                \
    {                                                                                              \
        .type = SQLITE_TEXT, .bytes = (value)                                                      \
    }
#define BYTES(value, size)                                                                         \
    {                                                                                              \
        .type = SQLITE_BLOB, .bytes = (value), .length = (size)                                    \
    }
#define QUERY(sql, ...) ((struct query){(sql), (const struct parameter[]){__VA_ARGS__, {0}}})
#define PLAIN_QUERY(sql) ((struct query){(sql), (const struct parameter[]){{0}}})

/* database_close is needed whether or not this succeeds. */
bool database_open(struct database *database, const char *path, int flags);
void database_close(struct database *database);

/* Statements without parameters or results, which are not kept. */
void database_run_script(struct database *database, const char *sql);

/* Both give the statement, standing on a row, or NULL when there is no more. */
sqlite3_stmt *database_first(struct database *database, struct query query);
sqlite3_stmt *database_next(struct database *database, sqlite3_stmt *row);

/* The first column of the first row, or 0. */
int64_t database_number(struct database *database, struct query query);

/* Gives the number of rows changed. */
int database_change(struct database *database, struct query query);

/* Ends every query and forgets the fault, though not its text. False if there was one. */
bool database_settle(struct database *database);

bool database_in_transaction(const struct database *database);

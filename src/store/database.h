/*
 * Private to store/: a SQLite connection for one thread at a time, with its prepared statements.
 * After the first fault `failed` stays set and queries give no rows, so a series of queries needs
 * only one check, by database_reset at its end.
 *
 * A slow query holds up every save. tests/store/test_plans.c finds each query in the program, and
 * fails if one reads a whole table or sorts without an index.
 */
#pragma once

#include "base/buffer.h"
#include "base/memory.h"
#include "base/table.h"

#include <sqlite3.h>

enum { DATABASE_ERROR_SIZE = 200 };

#define DATABASE_DAMAGE_ADVICE "see \"A damaged database\" in gloamd(8)"

struct database {
    sqlite3 *handle;
    struct table statements; /* by the address of their SQL, which must be a constant */
    bool failed;
    bool damaged; /* the fault in `error` is that the file is corrupt */
    char error[DATABASE_ERROR_SIZE];
};

/* The value for one `?` of a query. Text and bytes are borrowed until database_reset. */
struct parameter {
    int type; /* SQLITE_INTEGER, SQLITE_TEXT or SQLITE_BLOB */
    int64_t number;
    const void *bytes;
    size_t length;
};

struct query {
    const char *sql;
    const struct parameter *parameters; /* ended by a zeroed one */
};

/* For example: QUERY("SELECT id FROM accounts WHERE name = ?", TEXT(name)) */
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

/* Says why the database at `path` could not be opened, and where to read on if it is damaged. */
void database_explain_opening(const struct database *database, const char *path,
                              struct buffer *error);

/* Runs statements that have no parameters or results. They are not cached. */
void database_run_script(struct database *database, const char *sql);

/* Both return the statement, ready for sqlite3_column_*, or NULL when there are no more rows. */
sqlite3_stmt *database_first(struct database *database, struct query query);
sqlite3_stmt *database_next(struct database *database, sqlite3_stmt *row);

/* The first column of the first row, or 0. */
int64_t database_number(struct database *database, struct query query);

/* Runs an INSERT, UPDATE or the like, and returns the number of rows changed. */
int database_change(struct database *database, struct query query);

/* Ends every query and clears `failed`, leaving `error` to be read. False if it was set. */
bool database_reset(struct database *database);

bool database_in_transaction(const struct database *database);

/* Outside a transaction: empties the write-ahead log. False, at once, if others are reading it. */
bool database_empty_log(struct database *database);

#include "store/account/holdings.h"

#include "store/queue.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct holdings_operation {
    struct operation operation;
    int64_t account;
    struct holdings holdings;
    holdings_counted *counted;

    const char *name_field, *uid_field; /* as the logs have them, between tabs */
    struct buffer left;
    holdings_erased *erased;
};

static struct holdings_operation *holdings_of(struct operation *operation)
{
    return (struct holdings_operation *)operation;
}

static enum store_status count(struct operation *operation, struct database *database)
{
    sqlite3_stmt *row = database_first(
        database, QUERY("SELECT password_hash != '',"
                        " (SELECT count(*) FROM scores WHERE account = ?1)"
                        " + (SELECT count(*) FROM score_members WHERE account = ?1),"
                        " (SELECT count(*) FROM snapshots WHERE account = ?1 AND damaged = 1)"
                        " FROM accounts WHERE id = ?1",
                        NUMBER(holdings_of(operation)->account)));
    if (row == NULL)
        return STORE_NOT_FOUND;
    holdings_of(operation)->holdings =
        (struct holdings){sqlite3_column_int(row, 0) != 0, sqlite3_column_int64(row, 1),
                          sqlite3_column_int64(row, 2)};
    return STORE_OK;
}

static void answer_count(struct operation *operation)
{
    const struct holdings_operation *person = holdings_of(operation);
    person->counted(operation->context, operation->status,
                    operation->status == STORE_OK ? &person->holdings : NULL);
}

void holdings_count(struct store *store, int64_t account, holdings_counted *done, void *context)
{
    static const struct operation_type type = {{{STEP_READ, count}}, answer_count};
    struct holdings_operation *person = operation_new(store, &type, sizeof *person, context);
    person->account = account;
    person->counted = done;
    queue_submit(&person->operation);
}

static enum store_status drop_waiting_lines(struct operation *operation, struct database *database)
{
    database_change(database, QUERY("DELETE FROM xlogfile_lines WHERE instr(line, ?) > 0",
                                    TEXT(holdings_of(operation)->uid_field)));
    operation->store->checkpoint_wanted = true;
    return STORE_OK;
}

static enum store_status note_checkpoint(struct operation *operation, struct database *database)
{
    (void)database;
    if (operation->store->checkpoint_wanted)
        buffer_add_text(&holdings_of(operation)->left,
                        "gloamd.db-wal, for as long as a backup or another reader is at work\n");
    return STORE_OK;
}

/* A line is the person's by its name, or by its account's id, which a renaming does not change. */
static bool blank_name(const struct holdings_operation *person, const char *line, int descriptor,
                       off_t line_offset)
{
    static const char field[] = "\tname=";
    const char *name = strstr(line, field);
    if (name == NULL ||
        (strcasestr(line, person->name_field) != name && strstr(line, person->uid_field) == NULL))
        return true;
    name += strlen(field);
    size_t length = strcspn(name, "\t\n");
    char *marks = memset(xmalloc(length), '?', length);
    bool written =
        pwrite(descriptor, marks, length, line_offset + (name - line)) == (ssize_t)length;
    free(marks);
    return written;
}

/* False, with errno set, on failure. */
static bool blank_names(const struct holdings_operation *person, const char *path)
{
    FILE *file = fopen(path, "r+e");
    if (file == NULL)
        return false;
    char *line = NULL;
    size_t capacity = 0;
    off_t offset = 0;
    bool fine = true;
    for (ssize_t length; fine && (length = getline(&line, &capacity, file)) > 0; offset += length)
        fine = blank_name(person, line, fileno(file), offset);
    fine = fine && !ferror(file) && fsync(fileno(file)) == 0;
    int error = errno;
    free(line);
    (void)fclose(file);
    errno = error;
    return fine;
}

static void erase_from_log(struct holdings_operation *person, const char *name)
{
    char *path = xasprintf("%s/%s", person->operation.store->folder, name);
    if (fnmatch("*.@(gz|xz|bz2|zst|lz4|Z|zip)", name, FNM_EXTMATCH) == 0)
        buffer_printf(&person->left, "%s, which is compressed\n", name);
    else if (!blank_names(person, path))
        buffer_printf(&person->left, "%s: %s\n", name, strerror(errno));
    free(path);
}

static enum store_status erase_from_logs(struct operation *operation, struct database *unused)
{
    (void)unused;
    DIR *folder = opendir(operation->store->folder);
    if (folder == NULL)
        return operation_fail(operation, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
        if (fnmatch("@(xlogfile|livelog)*", entry->d_name, FNM_EXTMATCH) == 0)
            erase_from_log(holdings_of(operation), entry->d_name);
    closedir(folder);
    return STORE_OK;
}

static void answer_erase(struct operation *operation)
{
    struct holdings_operation *person = holdings_of(operation);
    person->erased(operation->context, operation->status, buffer_text(&person->left));
    buffer_free(&person->left);
}

void holdings_erase_traces(struct store *store, int64_t account, const char *name,
                           holdings_erased *done, void *context)
{
    static const struct operation_type type = {
        .steps = {{STEP_WRITE, drop_waiting_lines},
                  {STEP_READ, note_checkpoint},
                  {STEP_BACKUP, erase_from_logs}},
        .answer = answer_erase,
    };
    struct holdings_operation *person = operation_new(store, &type, sizeof *person, context);
    person->name_field = operation_own(&person->operation, xasprintf("\tname=%s\t", name));
    person->uid_field =
        operation_own(&person->operation, xasprintf("\tuid=%lld\t", (long long)account));
    person->erased = done;
    queue_submit(&person->operation);
}

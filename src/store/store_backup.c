/* The copy is read through a connection of its own, which in WAL mode holds up no writer. */
#include "store/queue.h"
#include "store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIECE_SIZE = 256 * 1024 };

struct backup_operation {
    struct operation operation;
    store_backup_done *done;
    store_backup_piece *piece_read;
    char *piece;
    int descriptor;
    int64_t size;
    bool is_running; /* this is the copy that store->backing_up stands for */
};

/* Passing through the database's queue puts the copy after the earlier writes. */
static enum store_status await_turn(struct operation *operation, struct database *database)
{
    (void)operation, (void)database;
    return STORE_OK;
}

static enum store_status fail_for_errno(struct operation *operation)
{
    return operation_fail(operation,
                          operation_own(operation, xasprintf("backup: %s", strerror(errno))));
}

static enum store_status copy_database(struct operation *operation, const char *path)
{
    struct database source;
    database_open(&source, operation->store->database_path, SQLITE_OPEN_READONLY);
    /* Whoever receives the copy makes it durable. */
    database_run_script(&source, "PRAGMA synchronous = OFF");
    database_change(&source, QUERY("VACUUM INTO ?", TEXT(path)));
    database_close(&source);
    operation->met_damage = source.damaged;
    if (source.failed)
        return operation_fail(operation,
                              operation_own(operation, xasprintf("backup: %s", source.error)));
    return STORE_OK;
}

static enum store_status make_copy(struct operation *operation, struct database *unused)
{
    (void)unused;
    struct backup_operation *backup = (struct backup_operation *)operation;
    /* One fixed name, so that the next backup clears away what a crash left. */
    char *path = operation_own(operation, xasprintf("%s/backup.tmp", operation->store->folder));
    unlink(path);
    backup->descriptor = open(path, O_RDONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (backup->descriptor < 0)
        return fail_for_errno(operation);
    enum store_status status = copy_database(operation, path);
    unlink(path);
    struct stat file;
    if (fstat(backup->descriptor, &file) != 0)
        return fail_for_errno(operation);
    backup->size = file.st_size;
    return status;
}

static void answer_backup(struct operation *operation)
{
    struct backup_operation *backup = (struct backup_operation *)operation;
    if (backup->is_running)
        operation->store->backing_up = false;
    if (operation->status == STORE_OK) {
        backup->done(operation->context, STORE_OK, backup->descriptor, backup->size);
        return;
    }
    if (backup->descriptor >= 0)
        store_backup_close(operation->store, backup->descriptor);
    backup->done(operation->context, operation->status, -1, 0);
}

void store_backup(struct store *store, store_backup_done *done, void *context)
{
    static const struct operation_type type = {
        .steps = {{STEP_READ, await_turn}, {STEP_BACKUP, make_copy}},
        .answer = answer_backup,
    };
    struct backup_operation *backup = operation_new(store, &type, sizeof *backup, context);
    backup->done = done;
    backup->descriptor = -1;
    if (store->backing_up) {
        queue_refuse(&backup->operation);
        return;
    }
    store->backing_up = backup->is_running = true;
    queue_submit(&backup->operation);
}

static enum store_status read_piece(struct operation *operation, struct database *unused)
{
    (void)unused;
    struct backup_operation *backup = (struct backup_operation *)operation;
    backup->piece = operation_own(operation, xmalloc(PIECE_SIZE));
    ssize_t length = read(backup->descriptor, backup->piece, PIECE_SIZE);
    if (length < 0)
        return fail_for_errno(operation);
    backup->size = length;
    return STORE_OK;
}

static void answer_piece(struct operation *operation)
{
    const struct backup_operation *backup = (struct backup_operation *)operation;
    backup->piece_read(operation->context, operation->status, backup->piece, (size_t)backup->size);
}

void store_backup_read(struct store *store, int descriptor, store_backup_piece *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_BACKUP, read_piece}},
                                               .answer = answer_piece};
    struct backup_operation *backup = operation_new(store, &type, sizeof *backup, context);
    backup->piece_read = done;
    backup->descriptor = descriptor;
    queue_submit(&backup->operation);
}

static enum store_status close_copy(struct operation *operation, struct database *unused)
{
    (void)unused;
    close(((struct backup_operation *)operation)->descriptor);
    return STORE_OK;
}

void store_backup_close(struct store *store, int descriptor)
{
    static const struct operation_type type = {.steps = {{STEP_BACKUP, close_copy}}};
    struct backup_operation *backup = operation_new(store, &type, sizeof *backup, NULL);
    backup->descriptor = descriptor;
    queue_submit(&backup->operation);
}

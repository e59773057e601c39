#include "store/figures.h"
#include "store/queue.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>

static uint64_t file_size(const char *path, const char *suffix)
{
    char *whole = xasprintf("%s%s", path, suffix);
    struct stat file;
    uint64_t size = stat(whole, &file) == 0 ? (uint64_t)file.st_size : 0;
    free(whole);
    return size;
}

struct store_figures figures_get(const struct store *store)
{
    struct statvfs disk = {0};
    fstatvfs(store->folder_lock, &disk);
    return (struct store_figures){
        .accounts = store->account_count,
        .last_backup = store->last_backup,
        .database_bytes =
            file_size(store->database_path, "") + file_size(store->database_path, "-wal"),
        .free_bytes = (uint64_t)disk.f_bavail * disk.f_frsize,
    };
}

static enum store_status write_backup_time(struct operation *operation, struct database *database)
{
    (void)operation;
    database_change(database,
                    QUERY("REPLACE INTO figures VALUES ('last backup', ?)", NUMBER(time(NULL))));
    return STORE_OK;
}

void figures_note_backup(struct store *store, store_done *done, void *context)
{
    static const struct operation_type type = {.steps = {{STEP_WRITE, write_backup_time}}};
    struct operation *operation = operation_new(store, &type, sizeof *operation, context);
    operation->done = done;
    queue_submit(operation);
}

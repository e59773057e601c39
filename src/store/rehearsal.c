#include "store/rehearsal.h"

#include "store/schema.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void remove_copy(const char *copy)
{
    static const char *const suffixes[] = {"", "-wal", "-shm", "-journal"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        char *path = xasprintf("%s%s", copy, suffixes[i]);
        unlink(path);
        free(path);
    }
}

static bool migrate_copy(struct database *source, const char *folder, struct buffer *error)
{
    /* One fixed name, so that the next rehearsal clears away what a crash left. */
    char *path = xasprintf("%s/upgrade.tmp", folder);
    remove_copy(path);
    mode_t mask = umask(S_IRWXG | S_IRWXO);
    database_change(source, QUERY("VACUUM INTO ?", TEXT(path)));
    bool fine = database_reset(source);
    if (fine) {
        struct database copy = {0};
        fine = schema_open(&copy, path, error);
        database_close(&copy);
    } else {
        buffer_printf(error, "cannot copy the database, to try its migration: %s", source->error);
    }
    umask(mask);
    remove_copy(path);
    free(path);
    return fine;
}

bool rehearsal_run(const char *folder, struct buffer *error)
{
    char *path = xasprintf("%s/gloamd.db", folder);
    struct database source = {0};
    database_open(&source, path, SQLITE_OPEN_READONLY);
    int64_t version = database_number(&source, PLAIN_QUERY("PRAGMA user_version"));
    bool fine = false;
    if (!database_reset(&source))
        database_explain_opening(&source, path, error);
    else if (version > schema_version())
        buffer_printf(error, "%s is from a later version of gloamd than this", path);
    else
        fine = version == schema_version() || migrate_copy(&source, folder, error);
    database_close(&source);
    free(path);
    return fine;
}

#include "ctl/backup.h"

#include "config/path.h"

#include <err.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_SIZE = 64 * 1024 };

static const char database_name[] = "gloamd.db";

static bool same_folder(const char *one_file, const char *other_file)
{
    char *one = path_folder_of(one_file);
    char *other = path_folder_of(other_file);
    struct stat a;
    struct stat b;
    bool same =
        stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
    free(one);
    free(other);
    return same;
}

/* The database, or one of the files that SQLite keeps beside it. */
static bool has_database_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    size_t length = strlen(database_name);
    return strncmp(name, database_name, length) == 0 &&
           (name[length] == '\0' || name[length] == '-');
}

bool backup_check_path(const char *path, const char *socket_path)
{
    struct stat existing;
    if (strcmp(path, "-") == 0) {
        if (!isatty(STDOUT_FILENO))
            return true;
        warnx("will not write a database to the terminal");
    } else if (lstat(path, &existing) == 0 && !S_ISREG(existing.st_mode)) {
        warnx("%s is not a regular file; expected a file's name, or - for standard output", path);
    } else if (has_database_name(path) && same_folder(path, socket_path)) {
        warnx("%s belongs to the running daemon; choose another name", path);
    } else {
        return true;
    }
    return false;
}

static bool copy(FILE *from, int64_t size, FILE *to, const char *name)
{
    char chunk[CHUNK_SIZE];
    while (size > 0) {
        size_t wanted = size < CHUNK_SIZE ? (size_t)size : CHUNK_SIZE;
        if (fread(chunk, 1, wanted, from) != wanted) {
            warnx("the daemon stopped before the backup was whole");
            return false;
        }
        if (fwrite(chunk, 1, wanted, to) != wanted || fflush(to) != 0) {
            warn("cannot write %s", name);
            return false;
        }
        size -= (int64_t)wanted;
    }
    return true;
}

/* Not every folder can be read or synced, and the file itself is safe by now. */
static void sync_folder_of(const char *path)
{
    char *name = path_folder_of(path);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(name);
}

static bool put_in_place(FILE *file, const char *draft, const char *path)
{
    if (fsync(fileno(file)) != 0 || rename(draft, path) != 0) {
        warn("cannot write %s", path);
        return false;
    }
    sync_folder_of(path);
    return true;
}

bool backup_write(const char *path, FILE *from, int64_t size)
{
    if (strcmp(path, "-") == 0)
        return copy(from, size, stdout, "standard output");

    char *draft = xasprintf("%s.XXXXXX", path);
    int descriptor = mkstemp(draft);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    if (file == NULL)
        warn("cannot write %s", path);
    bool written = file != NULL && copy(from, size, file, path) && put_in_place(file, draft, path);
    if (file != NULL)
        (void)fclose(file);
    if (descriptor >= 0 && !written)
        unlink(draft);
    free(draft);
    return written;
}

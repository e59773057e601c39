#include "store/prune.h"

#include "base/memory.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Pruning goes a tenth below the limit, so that not every write needs a walk of the folder. */
enum { HEADROOM_DIVISOR = 10 };

struct recording_file {
    char *path;
    int64_t size;
    struct timespec changed;
};

struct listing {
    struct recording_file *files;
    size_t count;
    int64_t total_size;
};

typedef void entry_visitor(struct listing *listing, const char *path, const struct stat *entry);

static void visit_folder(struct listing *listing, const char *path, entry_visitor *visit)
{
    DIR *folder = opendir(path);
    if (folder == NULL)
        return;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        char *entry_path = xasprintf("%s/%s", path, entry->d_name);
        struct stat status;
        if (entry->d_name[0] != '.' && lstat(entry_path, &status) == 0)
            visit(listing, entry_path, &status);
        free(entry_path);
    }
    closedir(folder);
}

static void list_file(struct listing *listing, const char *path, const struct stat *entry)
{
    if (!S_ISREG(entry->st_mode) || fnmatch("*.ttyrec.gz", path, 0) != 0)
        return;
    *APPEND(listing->files, listing->count) =
        (struct recording_file){xstrdup(path), entry->st_size, entry->st_mtim};
    listing->total_size += entry->st_size;
}

static void list_player(struct listing *listing, const char *path, const struct stat *entry)
{
    if (S_ISDIR(entry->st_mode))
        visit_folder(listing, path, list_file);
}

static int compare_ages(const void *first, const void *second)
{
    struct timespec a = ((const struct recording_file *)first)->changed;
    struct timespec b = ((const struct recording_file *)second)->changed;
    if (a.tv_sec != b.tv_sec)
        return a.tv_sec < b.tv_sec ? -1 : 1;
    return (a.tv_nsec > b.tv_nsec) - (a.tv_nsec < b.tv_nsec);
}

/* The player's folder goes with its last file. */
static void delete_file(struct listing *listing, struct recording_file *file)
{
    if (unlink(file->path) != 0)
        return;
    listing->total_size -= file->size;
    *strrchr(file->path, '/') = '\0';
    rmdir(file->path);
}

int64_t prune_recordings(const char *folder, int64_t keep_seconds, int64_t max_bytes)
{
    struct listing listing = {0};
    visit_folder(&listing, folder, list_player);
    if (listing.count == 0)
        return 0;
    qsort(listing.files, listing.count, sizeof *listing.files, compare_ages);

    bool too_large = max_bytes > 0 && listing.total_size > max_bytes;
    int64_t wanted_size = max_bytes - max_bytes / HEADROOM_DIVISOR;
    int64_t oldest_kept = keep_seconds > 0 ? time(NULL) - keep_seconds : INT64_MIN;
    for (size_t i = 0; i < listing.count; i++) {
        struct recording_file *file = &listing.files[i];
        if (file->changed.tv_sec < oldest_kept || (too_large && listing.total_size > wanted_size))
            delete_file(&listing, file);
        free(file->path);
    }
    free(listing.files);
    return listing.total_size;
}

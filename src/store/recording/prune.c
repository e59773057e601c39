#include "store/recording/prune.h"

#include "base/log.h"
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
    int64_t claim; /* its size, and that of the files which its owner would lose after it */
};

struct listing {
    struct recording_file *files;
    size_t count;
    int64_t total_size;
    const struct recorder_limits *limits;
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
        (struct recording_file){xstrdup(path), entry->st_size, entry->st_mtim, 0};
    listing->total_size += entry->st_size;
}

static int compare_ages(const void *first, const void *second)
{
    struct timespec a = ((const struct recording_file *)first)->changed;
    struct timespec b = ((const struct recording_file *)second)->changed;
    if (a.tv_sec != b.tv_sec)
        return a.tv_sec < b.tv_sec ? -1 : 1;
    return (a.tv_nsec > b.tv_nsec) - (a.tv_nsec < b.tv_nsec);
}

static int compare_sizes(const void *first, const void *second)
{
    const struct recording_file *a = first, *b = second;
    return a->size != b->size ? (a->size < b->size) - (a->size > b->size) : compare_ages(a, b);
}

static int compare_claims(const void *first, const void *second)
{
    const struct recording_file *a = first, *b = second;
    return a->claim != b->claim ? (a->claim < b->claim) - (a->claim > b->claim)
                                : compare_ages(a, b);
}

static void list_player(struct listing *listing, const char *path, const struct stat *entry)
{
    size_t first = listing->count;
    if (S_ISDIR(entry->st_mode))
        visit_folder(listing, path, list_file);
    if (listing->count == first)
        return;
    const char *shared_name = listing->limits->shared_name;
    bool is_shared = shared_name != NULL && strcmp(strrchr(path, '/') + 1, shared_name) == 0;
    qsort(listing->files + first, listing->count - first, sizeof *listing->files,
          is_shared ? compare_sizes : compare_ages);
    int64_t claim = 0;
    for (size_t i = listing->count; i-- > first;)
        listing->files[i].claim = claim += listing->files[i].size;
}

/* The player's folder goes with its last file. A file that is gone has no path. */
static void delete_file(struct listing *listing, struct recording_file *file, const char *setting)
{
    if (unlink(file->path) != 0)
        return;
    log_info("deleted recording %s bytes=%lld reason=%s", file->path, (long long)file->size,
             setting);
    listing->total_size -= file->size;
    *strrchr(file->path, '/') = '\0';
    rmdir(file->path);
    free(file->path);
    file->path = NULL;
}

/*
 * Deleting in order of claims always takes from the name that uses most. So a name within an equal
 * share of the space loses nothing, whatever others record.
 */
int64_t prune_recordings(const char *folder, const struct recorder_limits *limits)
{
    struct listing listing = {.limits = limits};
    visit_folder(&listing, folder, list_player);
    if (listing.count == 0)
        return 0;
    qsort(listing.files, listing.count, sizeof *listing.files, compare_claims);

    int64_t oldest_kept = limits->keep_seconds > 0 ? time(NULL) - limits->keep_seconds : INT64_MIN;
    for (size_t i = 0; i < listing.count; i++) {
        if (listing.files[i].changed.tv_sec < oldest_kept)
            delete_file(&listing, &listing.files[i], "recording.keep");
    }
    bool too_large = limits->max_bytes > 0 && listing.total_size > limits->max_bytes;
    int64_t wanted_size = limits->max_bytes - limits->max_bytes / HEADROOM_DIVISOR;
    for (size_t i = 0; i < listing.count; i++) {
        if (too_large && listing.total_size > wanted_size && listing.files[i].path != NULL)
            delete_file(&listing, &listing.files[i], "recording.max_size");
        free(listing.files[i].path);
    }
    free(listing.files);
    return listing.total_size;
}

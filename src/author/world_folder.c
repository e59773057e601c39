#include "author/world_folder.h"

#include "load/filename.h"
#include "load/load.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Messages keep the path as it was typed, unless its last part is not the folder's own name. */
static void split_path(struct world_folder *folder, const char *typed, const char *real)
{
    char *copy = xstrdup(typed);

    folder->id = xstrdup(strrchr(real, '/') + 1);
    folder->parent = xstrdup(dirname(copy));
    free(copy);

    char *joined = filename_join(folder->parent, folder->id);
    if (filename_escapes(joined, real) || access(joined, F_OK) != 0) {
        free(folder->parent);
        folder->parent = xstrndup(real, (size_t)max_int((int)(strrchr(real, '/') - real), 1));
    }
    free(joined);
}

bool world_folder_open(struct world_folder *folder, const char *path, const char *shipped,
                       struct diagnostics *diagnostics)
{
    char *settings = filename_join(path, "world.ini");
    char *real = access(settings, F_OK) == 0 ? realpath(path, NULL) : NULL;

    *folder = (struct world_folder){.shipped = shipped};
    if (real != NULL)
        split_path(folder, path, real);
    else
        diagnostics_error(diagnostics, (struct file_position){.file = settings},
                          "%s; expected the folder of one world", strerror(errno));
    free(real);
    free(settings);
    return folder->id != NULL;
}

void world_folder_free(struct world_folder *folder)
{
    listing_free(&folder->paths);
    free(folder->parent);
    free(folder->id);
}

const struct world *world_folder_load(struct world_folder *folder, struct diagnostics *diagnostics)
{
    struct listing *paths = &folder->paths;
    struct bundle bundle;

    bundle_open(&bundle, folder->parent, folder->id);
    bundle.fallback_dir = folder->shipped;

    const struct world *world = load_from_bundle(&bundle, diagnostics);
    listing_free(paths);
    for (size_t i = 0; i < bundle.file_count; i++) {
        const char *path = bundle.files[i]->shown_path;
        *APPEND(paths->names, paths->count) = xstrdup(path);
        *APPEND(paths->names, paths->count) = xstrndup(path, (size_t)(strrchr(path, '/') - path));
    }
    bundle_free(&bundle);
    return world;
}

struct hash world_folder_stamp(const struct world_folder *folder)
{
    struct buffer facts = {0};

    for (size_t i = 0; i < folder->paths.count; i++) {
        struct stat status;
        if (stat(folder->paths.names[i], &status) == 0)
            buffer_printf(&facts, "%llu %lld %lld.%ld", (unsigned long long)status.st_ino,
                          (long long)status.st_size, (long long)status.st_ctim.tv_sec,
                          status.st_ctim.tv_nsec);
        buffer_add_byte(&facts, '\n');
    }

    struct hash stamp = hash_bytes(buffer_text(&facts), facts.length);
    buffer_free(&facts);
    return stamp;
}

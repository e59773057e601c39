/*
 * A bundle holds the files of one world in memory, so that they can be hashed and stored with
 * saves. A bundle that is opened on a maps folder reads each file from there on first use, and so
 * ends up with exactly the files that the world needs. Any other bundle never touches the disk.
 */
#pragma once

#include "base/diagnostics.h"
#include "base/table.h"

enum { BUNDLE_MAX_FILES = 2000, BUNDLE_MAX_SIZE = 64 * 1024 * 1024 };

struct bundle_file {
    char *path;       /* from the maps folder: "keep/world.ini" */
    char *shown_path; /* the path that messages show */
    struct buffer bytes;
};

struct bundle {
    char *id;       /* the world's folder */
    char *maps_dir; /* NULL for a bundle that never touches the disk */
    /* Where a folder that maps_dir lacks is looked for, or NULL. The caller sets and owns it. */
    const char *fallback_dir;
    struct bundle_file **files;
    size_t file_count;
    size_t size;        /* of all files, in bytes */
    struct table index; /* the files by path */
};

/* A list of file or folder names, which it owns. Functions here fill it in strcmp order. */
struct listing {
    char **names;
    size_t count;
};

/* A NULL maps_dir gives a bundle that only bundle_add fills. Call bundle_free either way. */
void bundle_open(struct bundle *bundle, const char *maps_dir, const char *id);
void bundle_free(struct bundle *bundle);

/* `path` as messages show it, with its maps folder in front. The caller frees the result. */
NEVER_NULL char *bundle_shown_path(const struct bundle *bundle, const char *path);

/* Copies a file in. NULL if the bundle has that path already, or is full. */
const struct bundle_file *bundle_add(struct bundle *bundle, const char *path, const void *bytes,
                                     size_t length);

/*
 * The file that `name` means in `folder`. One that is missing, unreadable or outside the maps
 * folder, by way of ".." or a symbolic link, is reported at `asked_at` and gives NULL.
 */
const struct bundle_file *bundle_fetch(struct bundle *bundle, const char *folder, const char *name,
                                       struct file_position asked_at,
                                       struct diagnostics *diagnostics);

/* Lists a folder's *.ini files. False, with an error, if there are none. */
bool bundle_list_ini(const struct bundle *bundle, const char *folder, struct listing *listing,
                     struct file_position asked_at, struct diagnostics *diagnostics);

/* Adds the bundle as bytes. The same files give the same bytes, wherever the maps folder is. */
void bundle_encode(const struct bundle *bundle, struct buffer *out);

/* False if the bytes are damaged; bundle_free is always needed. */
bool bundle_decode(struct bundle *bundle, const void *bytes, size_t length);

/* Lists the folders of maps_dir that have a world.ini. False, with an error, if it cannot. */
bool bundle_list_worlds(const char *maps_dir, struct listing *listing,
                        struct diagnostics *diagnostics);

void listing_free(struct listing *listing);

#include "load/bundle.h"

#include "base/codec.h"
#include "base/text.h"
#include "base/textfile.h"
#include "load/expect.h"
#include "load/filename.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { BUNDLE_FORMAT = 1 };

void bundle_open(struct bundle *bundle, const char *maps_dir, const char *id)
{
    *bundle = (struct bundle){.id = xstrdup(id)};
    if (maps_dir != NULL)
        bundle->maps_dir = xstrdup(maps_dir);
}

void bundle_free(struct bundle *bundle)
{
    for (size_t i = 0; i < bundle->file_count; i++) {
        free(bundle->files[i]->path);
        free(bundle->files[i]->shown_path);
        buffer_free(&bundle->files[i]->bytes);
    }
    table_free(&bundle->index, free);
    free(bundle->files);
    free(bundle->maps_dir);
    free(bundle->id);
    *bundle = (struct bundle){0};
}

static bool has_top_folder(const char *root, const char *path)
{
    char *folder = xasprintf("%s/%.*s", root, (int)strcspn(path, "/"), path);
    struct stat status;
    bool found = lstat(folder, &status) == 0;

    free(folder);
    return found;
}

/* The maps folder that `path` is read from. A folder comes whole from one, never from both. */
static const char *root_of(const struct bundle *bundle, const char *path)
{
    bool falls_back = bundle->fallback_dir != NULL && !has_top_folder(bundle->maps_dir, path) &&
                      has_top_folder(bundle->fallback_dir, path);

    return falls_back ? bundle->fallback_dir : bundle->maps_dir;
}

char *bundle_shown_path(const struct bundle *bundle, const char *path)
{
    return bundle->maps_dir != NULL ? filename_join(root_of(bundle, path), path) : xstrdup(path);
}

static const struct bundle_file *find_file(const struct bundle *bundle, const char *path)
{
    return table_get(&bundle->index, path, strlen(path));
}

const struct bundle_file *bundle_add(struct bundle *bundle, const char *path, const void *bytes,
                                     size_t length)
{
    if (bundle->file_count == BUNDLE_MAX_FILES || length > BUNDLE_MAX_SIZE - bundle->size ||
        find_file(bundle, path) != NULL)
        return NULL;

    struct bundle_file *file = xcalloc(1, sizeof *file);
    file->path = xstrdup(path);
    file->shown_path = bundle_shown_path(bundle, path);
    buffer_add(&file->bytes, bytes, length);
    bundle->size += length;
    table_put(&bundle->index, path, strlen(path), file);
    *APPEND(bundle->files, bundle->file_count) = file;
    return file;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_listing(struct listing *listing)
{
    if (listing->count > 0)
        qsort(listing->names, listing->count, sizeof *listing->names, compare_names);
}

/* False, with errno set, if the folder cannot be read. */
static bool list_folder(const char *folder, bool (*wanted)(const char *folder, const char *name),
                        struct listing *listing)
{
    DIR *directory = opendir(folder);
    if (directory == NULL)
        return false;

    /* Editors and file managers leave files of their own under names that start with a dot. */
    for (const struct dirent *entry; (entry = readdir(directory)) != NULL;)
        if (entry->d_name[0] != '.' && wanted(folder, entry->d_name))
            *APPEND(listing->names, listing->count) = xstrdup(entry->d_name);
    closedir(directory);
    return true;
}

static bool is_anything(const char *folder, const char *name)
{
    (void)folder;
    (void)name;
    return true;
}

/* Reports a missing file if its folder has one of nearly that name, as in another letter case. */
static bool report_misspelt(const char *path, struct file_position place,
                            struct diagnostics *diagnostics)
{
    const char *name = strrchr(path, '/') + 1;
    struct suggestion suggestion = {.word = name};
    struct listing listing = {0};
    struct stat status;

    if (!expect_may_suggest(diagnostics) || lstat(path, &status) == 0 || errno != ENOENT)
        return false;

    char *folder = xstrndup(path, (size_t)(name - path));
    list_folder(folder, is_anything, &listing);
    sort_listing(&listing);
    for (size_t i = 0; i < listing.count; i++)
        suggestion_consider(&suggestion, listing.names[i]);

    bool found = suggestion.best != NULL;
    if (found)
        diagnostics_error(diagnostics, place, "cannot read %s: %s; did you mean '%s'?", path,
                          strerror(ENOENT), suggestion.best);
    listing_free(&listing);
    free(folder);
    return found;
}

static void report_outside(const char *name, struct file_position place,
                           struct diagnostics *diagnostics)
{
    diagnostics_error(diagnostics, place,
                      "'%s' leads outside maps_dir; expected a relative path that stays inside",
                      name);
}

static const struct bundle_file *read_file(struct bundle *bundle, const char *path,
                                           struct file_position asked_at,
                                           struct diagnostics *diagnostics)
{
    char *full_path = bundle_shown_path(bundle, path);
    const struct bundle_file *file = NULL;
    struct buffer bytes = {0};

    if (bundle->maps_dir == NULL) {
        diagnostics_error(diagnostics, asked_at, "cannot read %s: %s", path, strerror(ENOENT));
    } else if (filename_escapes(full_path, root_of(bundle, path))) {
        report_outside(path, asked_at, diagnostics);
    } else if (!report_misspelt(full_path, asked_at, diagnostics) &&
               textfile_read(full_path, asked_at, &bytes, diagnostics)) {
        file = bundle_add(bundle, path, buffer_text(&bytes), bytes.length);
        if (file == NULL)
            diagnostics_error(diagnostics, asked_at,
                              "%s makes the world too large; expected at most %d files and %d MiB",
                              path, BUNDLE_MAX_FILES, BUNDLE_MAX_SIZE / (1024 * 1024));
    }
    buffer_free(&bytes);
    free(full_path);
    return file;
}

const struct bundle_file *bundle_fetch(struct bundle *bundle, const char *folder, const char *name,
                                       struct file_position asked_at,
                                       struct diagnostics *diagnostics)
{
    char *path = filename_resolve(folder, name);
    if (path == NULL) {
        report_outside(name, asked_at, diagnostics);
        return NULL;
    }

    const struct bundle_file *file = find_file(bundle, path);
    if (file == NULL)
        file = read_file(bundle, path, asked_at, diagnostics);
    free(path);
    return file;
}

static bool is_ini(const char *folder, const char *name)
{
    (void)folder;
    return filename_has_extension(name, "ini");
}

static void list_held_ini(const struct bundle *bundle, const char *folder, struct listing *listing)
{
    size_t length = strlen(folder);

    for (size_t i = 0; i < bundle->file_count; i++) {
        const char *path = bundle->files[i]->path;
        if (strncmp(path, folder, length) != 0 || path[length] != '/')
            continue;

        const char *name = path + length + 1;
        if (name[0] != '.' && strchr(name, '/') == NULL && is_ini(folder, name))
            *APPEND(listing->names, listing->count) = xstrdup(name);
    }
}

bool bundle_list_ini(const struct bundle *bundle, const char *folder, struct listing *listing,
                     struct file_position asked_at, struct diagnostics *diagnostics)
{
    char *path = filename_resolve("", folder);
    char *full_path = path != NULL ? bundle_shown_path(bundle, path) : NULL;
    int errors = diagnostics->errors;

    *listing = (struct listing){0};
    if (path == NULL ||
        (bundle->maps_dir != NULL && filename_escapes(full_path, root_of(bundle, path))))
        report_outside(folder, asked_at, diagnostics);
    else if (bundle->maps_dir == NULL)
        list_held_ini(bundle, path, listing);
    else if (bundle->fallback_dir != NULL && !has_top_folder(root_of(bundle, path), path))
        diagnostics_error(diagnostics, asked_at,
                          "there is no folder '%s' beside this world, nor among the shipped worlds "
                          "in %s; if those are elsewhere, set GLOAMD_MAPS_DIR",
                          folder, bundle->fallback_dir);
    else if (!list_folder(full_path, is_ini, listing))
        diagnostics_error(diagnostics, asked_at, "cannot read the folder %s: %s", full_path,
                          strerror(errno));
    if (listing->count == 0 && diagnostics->errors == errors)
        diagnostics_error(diagnostics, asked_at, "the folder %s has no .ini file", full_path);
    sort_listing(listing);
    free(full_path);
    free(path);
    return listing->count > 0;
}

/* A folder that cannot be looked into counts too, so that loading it says why. */
static bool is_world(const char *maps_dir, const char *name)
{
    char *path = xasprintf("%s/%s/world.ini", maps_dir, name);
    struct stat status;
    bool found = lstat(path, &status) == 0 || (errno == EACCES && strcmp(name, "lost+found") != 0);

    free(path);
    return found;
}

bool bundle_list_worlds(const char *maps_dir, struct listing *listing,
                        struct diagnostics *diagnostics)
{
    *listing = (struct listing){0};
    if (!list_folder(maps_dir, is_world, listing)) {
        diagnostics_error(diagnostics, (struct file_position){.file = maps_dir},
                          "cannot read the folder of worlds: %s", strerror(errno));
        return false;
    }
    sort_listing(listing);
    return true;
}

void listing_free(struct listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (struct listing){0};
}

static int compare_files(const void *a, const void *b)
{
    return strcmp((*(struct bundle_file *const *)a)->path, (*(struct bundle_file *const *)b)->path);
}

void bundle_encode(const struct bundle *bundle, struct buffer *out)
{
    struct bundle_file **sorted = xcalloc(bundle->file_count + 1, sizeof(struct bundle_file *));

    for (size_t i = 0; i < bundle->file_count; i++)
        sorted[i] = bundle->files[i];
    qsort(sorted, bundle->file_count, sizeof(struct bundle_file *), compare_files);

    encode_unsigned(out, BUNDLE_FORMAT);
    encode_text(out, bundle->id);
    encode_unsigned(out, bundle->file_count);
    for (size_t i = 0; i < bundle->file_count; i++) {
        encode_text(out, sorted[i]->path);
        encode_block(out, buffer_text(&sorted[i]->bytes), sorted[i]->bytes.length);
    }
    free(sorted);
}

bool bundle_decode(struct bundle *bundle, const void *bytes, size_t length)
{
    struct decoder in = decoder_over(bytes, length);
    bool valid = decode_unsigned(&in) == BUNDLE_FORMAT;

    bundle_open(bundle, NULL, decode_text(&in));
    for (size_t left = decode_count(&in); valid && left > 0; left--) {
        const char *path = decode_text(&in);
        struct decoder contents = decode_block(&in);
        valid = !in.failed && bundle_add(bundle, path, contents.next, contents.left) != NULL;
    }
    return valid && !in.failed && in.left == 0;
}

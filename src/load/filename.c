#include "load/filename.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char separators[] = "/\\";

char *filename_join(const char *folder, const char *name)
{
    size_t length = strlen(folder);

    return xasprintf("%s%s%s", folder, length == 0 || folder[length - 1] == '/' ? "" : "/", name);
}

static bool is_absolute(const char *name)
{
    bool has_drive = name[0] != '\0' && name[1] == ':' && strspn(name + 2, separators) > 0;

    return has_drive || strspn(name, separators) > 0;
}

/* False if there is no step left to take back. */
static bool drop_last_step(struct buffer *path)
{
    if (path->length == 0)
        return false;

    const char *slash = strrchr(path->data, '/');
    path->length = slash != NULL ? (size_t)(slash - path->data) : 0;
    path->data[path->length] = '\0';
    return true;
}

static bool add_steps(struct buffer *path, const char *steps)
{
    while (*steps != '\0') {
        size_t length = strcspn(steps, separators);
        bool only_dots = strspn(steps, ".") == length;

        if (only_dots && length == 2) {
            if (!drop_last_step(path))
                return false;
        } else if (!only_dots || length > 2) {
            if (path->length > 0)
                buffer_add_byte(path, '/');
            buffer_add(path, steps, length);
        }
        steps += length + strspn(steps + length, separators);
    }
    return true;
}

char *filename_resolve(const char *folder, const char *name)
{
    struct buffer path = {0};

    if (!is_absolute(name) && add_steps(&path, folder) && add_steps(&path, name) && path.length > 0)
        return buffer_take(&path);
    buffer_free(&path);
    return NULL;
}

/* The real name of the path, or else of the last folder on the way to it, ending in a slash. */
static char *nearest_existing(const char *path)
{
    char *rest = xstrdup(path);
    char *real = NULL;

    while ((real = realpath(rest, NULL)) == NULL && strchr(rest, '/') != NULL)
        *strrchr(rest, '/') = '\0';

    char *found = real != NULL ? filename_join(real, "") : NULL;
    free(real);
    free(rest);
    return found;
}

bool filename_escapes(const char *path, const char *root)
{
    char *real_path = nearest_existing(path);
    if (real_path == NULL)
        return false;

    char *real_root = realpath(root, NULL);
    char *prefix = real_root != NULL ? filename_join(real_root, "") : NULL;
    bool inside = prefix == NULL || strncmp(real_path, prefix, strlen(prefix)) == 0;

    free(prefix);
    free(real_root);
    free(real_path);
    return !inside;
}

bool filename_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');

    return dot != NULL && text_equal_nocase(dot + 1, extension);
}

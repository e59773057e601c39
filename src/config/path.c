#include "config/path.h"

#include "base/buffer.h"

#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PASSWD_ENTRY_SIZE = 4096 };

/* Leaves out "." and empty steps. ".." stays, since the step before it may be a link. */
static void add_steps(struct buffer *out, const char *path)
{
    if (*path == '/')
        buffer_clear(out);
    while (*path != '\0') {
        size_t length = strcspn(path, "/");
        if (length > 1 || (length == 1 && *path != '.'))
            buffer_printf(out, "/%.*s", (int)length, path);
        path += length + (path[length] == '/');
    }
}

char *path_resolve(const char *folder, const char *path)
{
    struct buffer out = {0};
    char working[PATH_MAX];
    /* A deleted working directory must not turn relative paths into ones under the root. */
    if (getcwd(working, sizeof working) != NULL)
        add_steps(&out, working);
    else
        buffer_add_text(&out, ".");
    add_steps(&out, folder);
    add_steps(&out, path);
    if (out.length == 0)
        buffer_add_byte(&out, '/');
    return buffer_take(&out);
}

char *path_folder_of(const char *file)
{
    const char *slash = strrchr(file, '/');
    char *folder = xstrndup(file, slash != NULL ? (size_t)(slash + 1 - file) : 0);
    char *absolute = path_resolve(folder, ".");
    free(folder);
    return absolute;
}

char *path_default_maps(void)
{
    return path_resolve(".", access(MAPSDIR, F_OK) == 0 ? MAPSDIR : "maps");
}

static const char *folder_from_environment(const char *name)
{
    const char *value = getenv(name);
    return value != NULL && *value == '/' ? value : NULL;
}

static char *state_in_home(void)
{
    const char *home = folder_from_environment("HOME");
    struct passwd entry;
    struct passwd *found = NULL;
    char strings[PASSWD_ENTRY_SIZE];
    if (home == NULL && getpwuid_r(geteuid(), &entry, strings, sizeof strings, &found) == 0 &&
        found != NULL)
        home = found->pw_dir;
    return home != NULL ? path_resolve(home, ".local/state/gloamd") : NULL;
}

char *path_default_state(bool for_root)
{
    const char *from_systemd = folder_from_environment("STATE_DIRECTORY");
    if (from_systemd != NULL)
        return xstrndup(from_systemd, strcspn(from_systemd, ":"));
    if (for_root)
        return path_resolve(".", PATH_SYSTEM_STATE);
    const char *xdg = folder_from_environment("XDG_STATE_HOME");
    return xdg != NULL ? path_resolve(xdg, "gloamd") : state_in_home();
}

#include "ctl/link.h"

#include "base/local_socket.h"
#include "base/text.h"
#include "config/config.h"
#include "config/path.h"

#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

/* The systemd unit's StateDirectory=, which does not follow the prefix. */
static const char unit_state_folder[] = "/var/lib/gloamd";

static bool try_socket(struct link *link, const char *path, struct buffer *failures)
{
    int descriptor = local_socket_connect(path);
    link->stream = descriptor >= 0 ? fdopen(descriptor, "r") : NULL;
    if (link->stream) {
        link->path = xstrdup(path);
        return true;
    }
    int error = errno;
    buffer_printf(failures, "gloamctl: cannot reach %s: %s; %s\n", path, strerror(error),
                  error == EACCES ? "only gloamd's user, its group and root may"
                                  : "is gloamd running?");
    return false;
}

/* Tries each different one in turn. */
static bool try_folders(struct link *link, const char *const *folders, size_t count,
                        struct buffer *failures)
{
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) {
        char *path = path_resolve(folders[i], PATH_CONTROL_SOCKET);
        found = text_find_word(folders[i], folders, i) < 0 && try_socket(link, path, failures);
        free(path);
    }
    return found;
}

/*
 * A wrong file is no reason to stop while it still leads to the daemon, which is then the one to
 * say what is wrong with it. But a mistyped -c must not lead to some other daemon.
 */
static bool find_socket(struct link *link, const char *config_path, struct buffer *failures)
{
    struct config_source source = {.file = config_path, .started_as_root = geteuid() == 0};
    struct diagnostics diagnostics = {0};
    struct config config;
    config_load(&config, &source, &diagnostics);
    bool mistyped = config_path && access(config_path, R_OK) != 0;
    const char *const folders[] = {config.server.state_dir, PATH_SYSTEM_STATE, unit_state_folder};
    buffer_add_text(failures, buffer_text(&diagnostics.text));
    bool found = !mistyped && try_folders(link, folders, COUNT_OF(folders), failures);
    config_free(&config);
    diagnostics_free(&diagnostics);
    return found;
}

bool link_open(struct link *link, const char *socket_path, const char *config_path)
{
    struct buffer failures = {0};
    bool found = socket_path ? try_socket(link, socket_path, &failures)
                             : find_socket(link, config_path, &failures);
    if (!found)
        (void)fputs(buffer_text(&failures), stderr);
    buffer_free(&failures);
    return found;
}

json_t *link_ask(const struct link *link, const json_t *request, int patience)
{
    struct timeval timeout = {.tv_sec = patience};
    setsockopt(fileno(link->stream), SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);

    /* If the daemon hangs up on the request, it has said why first. */
    char *question = json_dumps(request, JSON_COMPACT);
    dprintf(fileno(link->stream), "%s\n", question);
    free(question);

    char *line = NULL;
    size_t capacity = 0;
    json_t *answer = getline(&line, &capacity, link->stream) > 0 ? json_loads(line, 0, NULL) : NULL;
    free(line);
    if (json_object_get(answer, "result") || json_is_string(json_object_get(answer, "error")))
        return answer;
    warnx("no answer came from %s", link->path);
    json_decref(answer);
    return NULL;
}

void link_close(struct link *link)
{
    if (link->stream)
        (void)fclose(link->stream);
    free(link->path);
    *link = (struct link){0};
}

#include "ctl/daemon_socket.h"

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

static bool try_socket(struct daemon_socket *daemon, const char *path, struct buffer *failures)
{
    int descriptor = local_socket_connect(path);
    daemon->stream = descriptor >= 0 ? fdopen(descriptor, "r") : NULL;
    if (daemon->stream != NULL) {
        daemon->path = xstrdup(path);
        return true;
    }
    int error = errno;
    buffer_printf(failures, "gloamctl: cannot reach %s: %s; %s\n", path, strerror(error),
                  error == EACCES ? "only gloamd's user, its group and root may"
                                  : "is gloamd running?");
    return false;
}

/* Tries the socket in each folder in turn, skipping repeated folders. */
static bool try_folders(struct daemon_socket *daemon, const char *const *folders, size_t count,
                        struct buffer *failures)
{
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) {
        char *path = path_resolve(folders[i], PATH_CONTROL_SOCKET);
        found = text_find_word(folders[i], folders, i) < 0 && try_socket(daemon, path, failures);
        free(path);
    }
    return found;
}

/*
 * Errors in the configuration are shown only if no daemon is found, so that `gloamctl reload` can
 * report them. A -c file other than the system's names one daemon, so no other folder is tried,
 * and none if the file cannot be read.
 */
static bool find_socket(struct daemon_socket *daemon, const char *config_path,
                        struct buffer *failures)
{
    struct config_source source = {.file = config_path, .started_as_root = geteuid() == 0};
    struct diagnostics diagnostics = {0};
    struct config config;
    config_load(&config, &source, &diagnostics);
    bool mistyped = config_path != NULL && access(config_path, R_OK) != 0;
    const char *const folders[] = {config.server.state_dir, PATH_SYSTEM_STATE, unit_state_folder};
    buffer_add_text(failures, buffer_text(&diagnostics.text));
    bool named = config_path != NULL && strcmp(config_path, PATH_SYSTEM_CONFIG) != 0;
    size_t count = named ? 1 : COUNT_OF(folders);
    bool found = !mistyped && try_folders(daemon, folders, count, failures);
    config_free(&config);
    diagnostics_free(&diagnostics);
    return found;
}

bool daemon_socket_open(struct daemon_socket *daemon, const char *socket_path,
                        const char *config_path)
{
    struct buffer failures = {0};
    bool found = socket_path != NULL ? try_socket(daemon, socket_path, &failures)
                                     : find_socket(daemon, config_path, &failures);
    if (!found)
        (void)fputs(buffer_text(&failures), stderr);
    buffer_free(&failures);
    return found;
}

json_t *daemon_socket_ask(const struct daemon_socket *daemon, const json_t *request,
                          int timeout_seconds)
{
    struct timeval timeout = {.tv_sec = timeout_seconds};
    setsockopt(fileno(daemon->stream), SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);

    /* If the daemon hangs up on the request, it has said why first. */
    char *question = json_dumps(request, JSON_COMPACT);
    dprintf(fileno(daemon->stream), "%s\n", question);
    free(question);

    char *line = NULL;
    size_t capacity = 0;
    json_t *answer =
        getline(&line, &capacity, daemon->stream) > 0 ? json_loads(line, 0, NULL) : NULL;
    free(line);
    if (json_object_get(answer, "result") != NULL ||
        json_is_string(json_object_get(answer, "error")))
        return answer;
    warnx("no answer came from %s", daemon->path);
    json_decref(answer);
    return NULL;
}

void daemon_socket_close(struct daemon_socket *daemon)
{
    if (daemon->stream != NULL)
        (void)fclose(daemon->stream);
    free(daemon->path);
    *daemon = (struct daemon_socket){0};
}

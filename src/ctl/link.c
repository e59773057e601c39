#include "ctl/link.h"

#include "base/local_socket.h"
#include "config/config.h"
#include "config/path.h"

#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

/*
 * A wrong file is no reason to stop while it still leads to the daemon, which is then the one to
 * say what is wrong with it. But it must not lead to another daemon by way of the defaults.
 */
static bool find_socket(struct link *link, const char *config_path, struct buffer *failures)
{
    struct config_source source = {.file = config_path, .started_as_root = geteuid() == 0};
    struct diagnostics diagnostics = {0};
    struct config config;
    bool right = config_load(&config, &source, &diagnostics);
    bool may_guess = right || !config_path;
    bool named = config_place(&config, "server.state_dir").line > 0;
    char *configured = path_resolve(config.server.state_dir, PATH_CONTROL_SOCKET);
    char *system = path_resolve(PATH_SYSTEM_STATE, PATH_CONTROL_SOCKET);

    buffer_add_text(failures, buffer_text(&diagnostics.text));
    bool found = ((named || may_guess) && try_socket(link, configured, failures)) ||
                 (may_guess && strcmp(configured, system) != 0 && try_socket(link, system, failures));
    free(system);
    free(configured);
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

json_t *link_ask(const struct link *link, const json_t *request)
{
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

#include "control/control.h"

#include "base/local_socket.h"
#include "base/log.h"
#include "config/path.h"
#include "control/control_commands.h"
#include "net/listener.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SOCKET_MODE = S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP };

enum { CLIENTS_MAX = 16 };

struct control {
    const struct control_shared *shared;
    char *path;
    int socket;
    struct listener_service service;
    struct listener *listener;
    struct control_client_list clients;
};

static const struct {
    const char *name;
    control_command *run;
    bool read_only; /* and so is not logged */
} commands[] = {
    {"status", control_status, true},      {"who", control_who, true},
    {"kick", control_kick, false},         {"wall", control_wall, false},
    {"ban", control_ban, false},           {"unban", control_unban, false},
    {"mute", control_mute, false},         {"unmute", control_unmute, false},
    {"rename", control_rename, false},     {"delscore", control_delscore, false},
    {"bans", control_bans, true},          {"users", control_users, true},
    {"user", control_user, true},          {"adduser", control_adduser, false},
    {"keys", control_keys, true},          {"addkey", control_addkey, false},
    {"delkey", control_delkey, false},     {"passwd", control_passwd, false},
    {"deluser", control_deluser, false},   {"saves", control_saves, true},
    {"setaside", control_setaside, false}, {"restoresave", control_restoresave, false},
    {"reload", control_reload, false},     {"upgrade", control_upgrade, false},
    {"drain", control_drain, false},       {"undrain", control_undrain, false},
    {"stop", control_stop_in, false},      {"unstop", control_unstop, false},
    {"backup", control_backup, false},     {"backed-up", control_backed_up, true},
};

static void log_request(const struct control_client *client)
{
    const struct control_request *request = &client->request;
    log_info("control uid=%ld %s%s%s%s%s", control_client_user(client), request->command,
             *request->target != '\0' ? " " : "", request->target,
             *request->text != '\0' ? ": " : "", request->text);
}

static void dispatch(struct control_client *client)
{
    if (client->shared->stopping) {
        control_client_fail(client, "the daemon is stopping");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, client->request.command) == 0) {
            if (!commands[i].read_only)
                log_request(client);
            commands[i].run(client);
            return;
        }
    control_client_fail(client, "this gloamd has no command \"%s\"", client->request.command);
}

static void on_accept(void *context, int descriptor, const struct address *peer)
{
    (void)peer;
    struct control *control = context;
    control_client_start(control->shared, descriptor, &control->clients, dispatch);
}

/* Closes a client that keeps its place without giving an order, if that makes room. */
static bool is_full(void *context)
{
    struct control *control = context;
    struct control_client *client;
    struct control_client *oldest_silent = NULL;
    int count = 0;
    LIST_FOREACH (client, &control->clients, in_list) {
        count++;
        if (control_client_is_silent(client))
            oldest_silent = client;
    }
    if (count < CLIENTS_MAX)
        return false;
    if (oldest_silent != NULL)
        control_client_free(oldest_silent);
    return oldest_silent == NULL;
}

struct control *control_start(const struct control_shared *shared, const char *state_dir,
                              int inherited)
{
    char *path = path_resolve(state_dir, PATH_CONTROL_SOCKET);
    if (inherited < 0)
        unlink(path);
    int socket = inherited >= 0 ? inherited : local_socket_listen(path, SOCKET_MODE);
    if (socket < 0) {
        log_error("cannot listen on %s: %s", path, strerror(errno));
        free(path);
        return NULL;
    }
    struct control *control = xcalloc(1, sizeof *control);
    control->shared = shared;
    control->path = path;
    control->socket = socket;
    control->service = (struct listener_service){
        .name = "control", .context = control, .accept = on_accept, .is_full = is_full};
    control->listener = listener_new(shared->loop, &control->service, socket);
    return control;
}

int control_socket(const struct control *control)
{
    return control->socket;
}

int control_client_count(const struct control *control)
{
    int count = 0;
    const struct control_client *client;
    LIST_FOREACH (client, &control->clients, in_list)
        count++;
    return count;
}

void control_stop(struct control *control)
{
    if (control == NULL)
        return;
    while (!LIST_EMPTY(&control->clients))
        control_client_free(LIST_FIRST(&control->clients));
    listener_free(control->listener);
    unlink(control->path);
    free(control->path);
    free(control);
}

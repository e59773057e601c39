#include "base/local_socket.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum use { BIND, CONNECT };

static void close_keeping_errno(int descriptor)
{
    int error = errno;
    close(descriptor);
    errno = error;
}

static bool attach_directly(int socket, const char *path, enum use use)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address.sun_path) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(address.sun_path, path, strlen(path) + 1);
    const struct sockaddr *generic = (const struct sockaddr *)&address;
    return (use == BIND ? bind(socket, generic, sizeof address)
                        : connect(socket, generic, sizeof address)) == 0;
}

/*
 * Binds or connects a socket. For a path that is too long, it opens the folder and goes by that
 * descriptor's short name under /proc, since chdir would disturb other threads.
 */
static bool attach(int socket, const char *path, enum use use)
{
    if (attach_directly(socket, path, use))
        return true;
    const char *name = strrchr(path, '/');
    if (errno != ENAMETOOLONG || name == NULL)
        return false;
    char *folder_path = xstrndup(path, (size_t)(name - path));
    int folder = open(folder_path, O_PATH | O_DIRECTORY | O_CLOEXEC);
    free(folder_path);
    if (folder < 0)
        return false;
    char *short_path = xasprintf("/proc/self/fd/%d%s", folder, name);
    bool attached = attach_directly(socket, short_path, use);
    free(short_path);
    close_keeping_errno(folder);
    return attached;
}

int local_socket_listen(const char *path, mode_t mode)
{
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener < 0)
        return -1;
    if (attach(listener, path, BIND) && chmod(path, mode) == 0 && listen(listener, SOMAXCONN) == 0)
        return listener;
    close_keeping_errno(listener);
    return -1;
}

int local_socket_connect(const char *path)
{
    int client = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (client < 0 || attach(client, path, CONNECT))
        return client;
    close_keeping_errno(client);
    return -1;
}

#include "bench/load/server.h"

#include "base/buffer.h"
#include "base/clock.h"
#include "bench/load/child.h"
#include "bench/load/link.h"
#include "bench/load/screen.h"

#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 30, LOG_POLL_MILLISECONDS = 10, READ_SIZE = 4096 };

struct server *server_new(const char *parent)
{
    struct server *server = xcalloc(1, sizeof *server);
    server->folder = xasprintf("%s/server-XXXXXX", parent);
    if (!mkdtemp(server->folder))
        err(EXIT_FAILURE, "cannot make %s", server->folder);
    return server;
}

static bool read_more(int descriptor, struct buffer *text)
{
    ssize_t length = read(descriptor, buffer_reserve(text, READ_SIZE), READ_SIZE);
    buffer_commit(text, length > 0 ? (size_t)length : 0);
    return length > 0;
}

static int64_t number_after(const struct buffer *text, const char *label)
{
    const char *found = strstr(buffer_text(text), label);
    return found ? (int64_t)strtod(found + strlen(label), NULL) : 0;
}

static void await_ready(pid_t child, const char *log_path, struct buffer *log)
{
    int64_t deadline = clock_microseconds() + (int64_t)PATIENCE_SECONDS * MICROSECONDS_PER_SECOND;
    int descriptor = open(log_path, O_RDONLY | O_CLOEXEC);

    while (!strstr(buffer_text(log), "ready\n")) {
        bool failed = waitpid(child, NULL, WNOHANG) != 0 || clock_microseconds() > deadline;
        if (read_more(descriptor, log))
            continue;
        if (failed)
            errx(EXIT_FAILURE, "the server did not start:\n%s", buffer_text(log));
        poll(NULL, 0, LOG_POLL_MILLISECONDS);
    }
    close(descriptor);
}

void server_launch(struct server *server, const char *const *arguments)
{
    struct buffer log = {0};
    char *log_path = xasprintf("%s/log", server->folder);
    int descriptor = open(log_path, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        err(EXIT_FAILURE, "cannot write %s", log_path);

    pid_t child = child_start(arguments, (const char *[]){NULL}, descriptor);
    *APPEND(server->processes, server->process_count) = child;
    close(descriptor);

    await_ready(child, log_path, &log);
    server->telnet_port = (int)number_after(&log, "listening telnet 127.0.0.1:");
    server->ssh_port = (int)number_after(&log, "listening ssh 127.0.0.1:");
    server->web_port = (int)number_after(&log, "listening web 127.0.0.1:");
    server->metrics_port = (int)number_after(&log, "listening metrics 127.0.0.1:");
    buffer_free(&log);
    free(log_path);
}

int server_run_on_pty(struct server *server, const char *const *arguments,
                      const char *const *environment)
{
    struct winsize size = {.ws_row = SCREEN_HEIGHT, .ws_col = SCREEN_WIDTH};
    int master, slave;

    if (openpty(&master, &slave, NULL, NULL, &size) != 0)
        err(EXIT_FAILURE, "cannot open a pty");
    fcntl(master, F_SETFD, FD_CLOEXEC);
    fcntl(master, F_SETFL, O_NONBLOCK);
    *APPEND(server->processes, server->process_count) = child_start(arguments, environment, slave);
    close(slave);
    return master;
}

void server_free(struct server *server)
{
    for (size_t i = 0; i < server->process_count; i++)
        child_stop(server->processes[i]);
    free(server->processes);
    free(server->folder);
    free(server);
}

int64_t server_cpu_nanoseconds(const struct server *server)
{
    int64_t total = 0;
    for (size_t i = 0; i < server->process_count; i++)
        total += child_cpu_nanoseconds(server->processes[i]);
    return total;
}

/* A NetHack game can end and take its process with it, so the living stand in for the dead. */
int64_t server_memory_kib(const struct server *server)
{
    int64_t total = 0, living = 0;
    for (size_t i = 0; i < server->process_count; i++) {
        int64_t kib = child_memory_kib(server->processes[i]);
        total += kib;
        living += kib > 0;
    }
    if (living == 0)
        errx(EXIT_FAILURE, "the server has ended");
    return total * (int64_t)server->process_count / living;
}

int64_t server_metric(const struct server *server, const char *name)
{
    static const char request[] = "GET /metrics HTTP/1.0\r\n\r\n";
    struct pollfd reply = {link_connect(server->metrics_port), POLLIN, 0};
    struct buffer page = {0};
    char *label = xasprintf("\n%s ", name);

    bool reading = write(reply.fd, request, strlen(request)) > 0;
    while (reading && poll(&reply, 1, PATIENCE_SECONDS * 1000) > 0)
        reading = read_more(reply.fd, &page);
    if (!strstr(buffer_text(&page), label))
        errx(EXIT_FAILURE, "/metrics has no %s", name);

    int64_t value = number_after(&page, label);
    close(reply.fd);
    buffer_free(&page);
    free(label);
    return value;
}

/* What a crowd plays against: one process that listens on loopback, or one process a player. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

struct server {
    pid_t *processes;
    size_t process_count;
    int telnet_port, ssh_port, web_port, metrics_port; /* 0 for those it does not have */
    char *folder;                                      /* its own, for its log and its files */
};

/* Makes its folder below `parent`, and starts nothing. */
struct server *server_new(const char *parent);

/* Starts a program and waits until it logs "ready". Exits with its log if it does not. */
void server_launch(struct server *server, const char *const *arguments);

/* Starts a program on an 80x24 pty of its own, and gives the other end, which does not block. */
int server_run_on_pty(struct server *server, const char *const *arguments,
                      const char *const *environment);

/* Ends its processes. */
void server_free(struct server *server);

/* Sums over its processes. */
int64_t server_cpu_nanoseconds(const struct server *server);
int64_t server_memory_kib(const struct server *server);

/* The value of a series in /metrics. */
int64_t server_metric(const struct server *server, const char *name);

/* Runs the new binary with -t, to learn whether it can take over. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>
#include <sys/types.h>

struct server;

struct upgrade_check {
    const char *program;
    struct stat binary;   /* as it was checked */
    pid_t process;        /* 0 once it has ended */
    int output;           /* a file in memory */
    int64_t deadline;     /* by clock_microseconds */
    struct buffer fault;  /* why it cannot take over; empty if it can */
    struct buffer report; /* what it printed */
};

void upgrade_check_start(struct upgrade_check *check, const struct server *server);

/* Call until it returns true. `fault` and `report` are then set. */
bool upgrade_check_is_over(struct upgrade_check *check);

/* Whether the file at the daemon's path is still the one that was checked. */
bool upgrade_check_holds(const struct upgrade_check *check);

/* Kills the process, if it still runs. */
void upgrade_check_free(struct upgrade_check *check);

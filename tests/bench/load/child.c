#include "bench/load/child.h"

#include <err.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { NANOSECONDS_PER_SECOND = 1000000000, LINE_SIZE = 256 };

pid_t child_start(const char *const *arguments, const char *const *environment, int descriptor)
{
    pid_t child = fork();
    if (child < 0)
        err(EXIT_FAILURE, "cannot start %s", arguments[0]);
    if (child > 0)
        return child;

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(descriptor, stream);
    execve(arguments[0], (char *const *)arguments, (char *const *)environment);
    warn("cannot run %s", arguments[0]);
    _exit(EXIT_FAILURE);
}

void child_stop(pid_t child)
{
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
}

int64_t child_cpu_nanoseconds(pid_t child)
{
    clockid_t clock;
    struct timespec used;

    if (clock_getcpuclockid(child, &clock) != 0 || clock_gettime(clock, &used) != 0)
        errx(EXIT_FAILURE, "process %d has ended", (int)child);
    return (int64_t)used.tv_sec * NANOSECONDS_PER_SECOND + used.tv_nsec;
}

int64_t child_memory_kib(pid_t child)
{
    static const char label[] = "Pss:";
    char line[LINE_SIZE];
    int64_t kib = 0;

    snprintf(line, sizeof line, "/proc/%d/smaps_rollup", (int)child);
    FILE *file = fopen(line, "re");
    if (!file && errno == ESRCH)
        return 0;
    if (!file)
        err(EXIT_FAILURE, "cannot read %s", line);
    while (fgets(line, sizeof line, file))
        if (strncmp(line, label, strlen(label)) == 0)
            kib = strtoll(line + strlen(label), NULL, 10);
    fclose(file);
    return kib;
}

#include "bench/load/callgrind.h"

#include "base/memory.h"
#include "bench/load/child.h"

#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define VALGRIND "/usr/bin/valgrind"
#define VGDB "/usr/bin/vgdb"
#define PIPES_OPTION "--vgdb-prefix=%s/vgdb"

bool callgrind_is_installed(void)
{
    return access(VALGRIND, X_OK) == 0;
}

void callgrind_launch(struct server *server, const char *program, const char *configuration)
{
    char *pipes = xasprintf(PIPES_OPTION, server->folder);
    char *profile = xasprintf("--callgrind-out-file=%s/profile", server->folder);

    server_launch(server, (const char *[]){VALGRIND, "--tool=callgrind", "--instr-atstart=no",
                                           pipes, profile, program, "-c", configuration, NULL});
    free(pipes);
    free(profile);
}

static void tell(const struct server *server, const char *command)
{
    char *pipes = xasprintf(PIPES_OPTION, server->folder);
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    pid_t vgdb =
        child_start((const char *[]){VGDB, pipes, command, NULL}, (const char *[]){NULL}, nowhere);
    int status;

    if (waitpid(vgdb, &status, 0) != vgdb || status != 0)
        errx(EXIT_FAILURE, "callgrind did not take the command \"%s\"", command);
    close(nowhere);
    free(pipes);
}

void callgrind_start(const struct server *server)
{
    tell(server, "instrumentation on");
}

int64_t callgrind_finish(const struct server *server, const char *profile)
{
    static const char label[] = "totals:";
    char *dump = xasprintf("%s/profile.1", server->folder);
    char *line = NULL;
    size_t size = 0;
    int64_t count = 0;

    tell(server, "dump");
    FILE *file = rename(dump, profile) == 0 ? fopen(profile, "re") : NULL;
    if (!file)
        err(EXIT_FAILURE, "cannot keep %s as %s", dump, profile);
    while (getline(&line, &size, file) >= 0)
        if (strncmp(line, label, strlen(label)) == 0)
            count = strtoll(line + strlen(label), NULL, 10);
    if (count == 0)
        errx(EXIT_FAILURE, "%s counts no instruction", profile);
    fclose(file);
    free(line);
    free(dump);
    return count;
}

#include "support/process.h"

#include "base/clock.h"
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    PATIENCE_SECONDS = 20,
    PAUSE_MILLISECONDS = 3,
    STATUS_NOT_RUN = 127,
    STATUS_SIGNALLED = 128,
    FILE_NAME_SIZE = 64
};

int64_t deadline_start(void)
{
    return clock_microseconds() +
           test_setting("GLOAMD_TEST_PATIENCE", PATIENCE_SECONDS) * MICROSECONDS_PER_SECOND;
}

bool deadline_pause(int64_t deadline)
{
    poll(NULL, 0, PAUSE_MILLISECONDS);
    return clock_microseconds() < deadline;
}

static void redirect(int stream, const char *path, int flags)
{
    int descriptor = open(path ? path : "/dev/null", flags);
    if (descriptor < 0 || dup2(descriptor, stream) < 0)
        _exit(STATUS_NOT_RUN);
    if (descriptor != stream)
        close(descriptor);
}

static _Noreturn void become(const char *const *arguments, const struct process_options *options)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    /* A session leader takes the first terminal that it opens as its own. */
    if (options->terminal)
        setsid();
    redirect(STDIN_FILENO, options->terminal, O_RDWR);
    redirect(STDOUT_FILENO, options->terminal ? options->terminal : options->output,
             O_RDWR | O_APPEND);
    redirect(STDERR_FILENO, options->terminal ? options->terminal : options->errors,
             O_RDWR | O_APPEND);
    for (const char *const *variable = options->environment; variable && *variable; variable++)
        putenv((char *)*variable);
    execvp(arguments[0], (char *const *)arguments);
    fprintf(stderr, "cannot run %s: %s\n", arguments[0], strerror(errno));
    _exit(STATUS_NOT_RUN);
}

/* Before the fork, so that the test can read it at once. */
static void make_empty(const char *path)
{
    if (!path)
        return;
    int descriptor = creat(path, S_IRUSR | S_IWUSR);
    REQUIRE(descriptor >= 0, "cannot make %s: %s", path, strerror(errno));
    close(descriptor);
}

pid_t process_start(const char *const *arguments, const struct process_options *options)
{
    make_empty(options->output);
    make_empty(options->errors);
    pid_t process = fork();
    REQUIRE(process >= 0, "cannot fork: %s", strerror(errno));
    if (process == 0)
        become(arguments, options);
    return process;
}

bool process_has_ended(pid_t process, int *status)
{
    int raw;
    pid_t ended = waitpid(process, &raw, WNOHANG);
    REQUIRE(ended >= 0, "cannot wait for process %d: %s", (int)process, strerror(errno));
    if (ended == 0)
        return false;
    *status = WIFEXITED(raw) ? WEXITSTATUS(raw) : STATUS_SIGNALLED + WTERMSIG(raw);
    return true;
}

int process_wait(pid_t process)
{
    int status;
    for (int64_t deadline = deadline_start(); !process_has_ended(process, &status);)
        REQUIRE(deadline_pause(deadline), "process %d does not end", (int)process);
    return status;
}

const char *process_scratch_file(const char *purpose)
{
    static int serial;
    char name[FILE_NAME_SIZE];
    snprintf(name, sizeof name, "%s-%d", purpose, ++serial);
    return test_scratch_path(name);
}

struct outcome process_run(const char *const *arguments)
{
    struct process_options options = {.output = process_scratch_file("output"),
                                      .errors = process_scratch_file("errors")};
    int status = process_wait(process_start(arguments, &options));
    return (struct outcome){status, test_read_file(options.output), test_read_file(options.errors)};
}

void words_add(struct words *words, const char *const *more)
{
    for (; more && *more; more++) {
        REQUIRE(words->count + 1 < WORDS_MAX, "too many words");
        words->list[words->count++] = *more;
    }
}

#include "daemon/upgrade_check.h"

#include "base/clock.h"
#include "base/text.h"
#include "base/textfile.h"
#include "daemon/server.h"
#include "daemon/takeover.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHECK_SECONDS = 300, OUTPUT_MAX = 256 * 1024 };

/* A copy of a list that ends with NULL, with one more word. The caller frees only the list. */
static char **with_word(char *const *words, char *more)
{
    size_t count = 0;
    while (words[count] != NULL)
        count++;
    char **copy = (char **)xcalloc(count + 2, sizeof *copy);
    memcpy((void *)copy, (const void *)words, count * sizeof *copy);
    copy[count] = more;
    return copy;
}

/* Returns an errno. */
static int spawn(struct upgrade_check *check, char *const *arguments, int document)
{
    char *variable = xasprintf(TAKEOVER_VARIABLE "=%d", document);
    char **environment = with_word(environ, variable);
    char **words = with_word(arguments, (char[]){"-t"});
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, check->output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, check->output, STDERR_FILENO);
    int error = posix_spawn(&check->process, check->program, &actions, NULL, words, environment);
    posix_spawn_file_actions_destroy(&actions);
    free((void *)words);
    free((void *)environment);
    free(variable);
    return error;
}

void upgrade_check_start(struct upgrade_check *check, const struct server *server)
{
    *check = (struct upgrade_check){
        .program = server->takeover->program,
        .output = memfd_create("check", MFD_CLOEXEC),
        .deadline = clock_microseconds() + (int64_t)CHECK_SECONDS * MICROSECONDS_PER_SECOND,
    };
    json_t *heading = takeover_begin_document(server);
    int document = takeover_store(heading);
    int error = check->output >= 0 && document >= 0 && stat(check->program, &check->binary) == 0
                    ? spawn(check, server->takeover->arguments, document)
                    : errno;
    if (error != 0) {
        check->process = 0;
        buffer_printf(&check->fault, "cannot be run: %s", strerror(error));
    }
    if (document >= 0)
        close(document);
    json_decref(heading);
}

/* Returns whether the output has the line of consent, which is left out of the report. */
static bool read_report(struct upgrade_check *check)
{
    char *text = xcalloc(1, OUTPUT_MAX + 1);
    bool consents = false;
    char *rest = pread(check->output, text, OUTPUT_MAX, 0) > 0 ? text : NULL;
    for (const char *line; rest != NULL && (line = textfile_next_line(&rest)) != NULL;) {
        if (strncmp(line, TAKEOVER_CONSENT, strlen(TAKEOVER_CONSENT)) == 0) {
            consents = true;
        } else {
            text_add_escaped(&check->report, line);
            buffer_add_byte(&check->report, '\n');
        }
    }
    free(text);
    return consents;
}

static void kill_process(struct upgrade_check *check)
{
    if (check->process == 0)
        return;
    kill(check->process, SIGKILL);
    waitpid(check->process, NULL, 0);
    check->process = 0;
}

bool upgrade_check_is_over(struct upgrade_check *check)
{
    int status = 0;
    if (check->process == 0)
        return true;
    if (waitpid(check->process, &status, WNOHANG) == 0) {
        struct stat output;
        if (clock_microseconds() < check->deadline && fstat(check->output, &output) == 0 &&
            output.st_size <= OUTPUT_MAX)
            return false;
        kill_process(check);
        buffer_add_text(&check->fault, "does not finish its check");
        return true;
    }
    check->process = 0;
    bool consents = read_report(check);
    if (WIFSIGNALED(status))
        buffer_printf(&check->fault, "was ended by a signal: %s", strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) != EXIT_SUCCESS)
        buffer_add_text(&check->fault, "failed its check");
    else if (!consents)
        buffer_add_text(&check->fault, "is no gloamd that can take over");
    return true;
}

bool upgrade_check_holds(const struct upgrade_check *check)
{
    struct stat now;
    return stat(check->program, &now) == 0 && now.st_ino == check->binary.st_ino &&
           now.st_ctim.tv_sec == check->binary.st_ctim.tv_sec &&
           now.st_ctim.tv_nsec == check->binary.st_ctim.tv_nsec;
}

void upgrade_check_free(struct upgrade_check *check)
{
    kill_process(check);
    if (check->output >= 0)
        close(check->output);
    buffer_free(&check->fault);
    buffer_free(&check->report);
}

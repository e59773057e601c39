#include "support/gloamd.h"

#include "base/clock.h"
#include "support/test.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum {
    LOG_SHOWN = 3000,
    FULL_DISK_FILE_SIZE = 16 * 1024, /* room for the log, but less than an empty database */
    STATUS_KILLED = 128 + SIGKILL
};

static const char configuration[] = "[server]\n"
                                    "state_dir = state\n"
                                    "maps_dir = \"%s\"\n"
                                    "[telnet]\n"
                                    "listen = 127.0.0.1:0\n"
                                    "[ssh]\n"
                                    "listen = 127.0.0.1:0\n"
                                    "[limits]\n"
                                    "sessions_per_address = 0\n"
                                    "connects_per_minute = 0\n"
                                    "registrations_per_hour = 0\n";

struct words gloamd_command(const char *const *settings)
{
    struct buffer text = {0};
    buffer_printf(&text, configuration, test_source_path("tests/worlds"));
    const char *path = test_write_file("usual.conf", buffer_text(&text));
    buffer_free(&text);

    struct words command = {0};
    words_add(&command, WORDS(test_build_path("gloamd"), "-c", path));
    for (; settings && *settings; settings++)
        words_add(&command, WORDS("-o", *settings));
    return command;
}

const char *gloamd_maps_setting(const char *folder)
{
    static char setting[PATH_MAX];
    snprintf(setting, sizeof setting, "server.maps_dir=%s", folder);
    return setting;
}

const char *gloamd_log(struct gloamd *gloamd)
{
    FILE *file = fopen(gloamd->log_path, "re");
    REQUIRE(file && fseek(file, (long)gloamd->log.length, SEEK_SET) == 0, "cannot read the log");
    for (size_t count; (count = fread(buffer_reserve(&gloamd->log, BUFSIZ), 1, BUFSIZ, file)) > 0;)
        buffer_commit(&gloamd->log, count);
    fclose(file);
    return buffer_text(&gloamd->log);
}

static const char *log_tail(struct gloamd *gloamd)
{
    const char *log = gloamd_log(gloamd);
    return gloamd->log.length > LOG_SHOWN ? log + gloamd->log.length - LOG_SHOWN : log;
}

int gloamd_count_log(struct gloamd *gloamd, const char *text)
{
    int count = 0;
    for (const char *at = strstr(gloamd_log(gloamd), text); at; at = strstr(at + 1, text))
        count++;
    return count;
}

void gloamd_await_log_count(struct gloamd *gloamd, const char *text, int count)
{
    int64_t deadline = deadline_start();
    while (gloamd_count_log(gloamd, text) < count)
        REQUIRE(deadline_pause(deadline), "\"%s\" is not %d times in the log:\n%s", text, count,
                log_tail(gloamd));
}

void gloamd_await_log(struct gloamd *gloamd, const char *text)
{
    gloamd_await_log_count(gloamd, text, 1);
}

static int logged_port(struct gloamd *gloamd, const char *announcement)
{
    const char *line = strstr(gloamd_log(gloamd), announcement);
    const char *colon = line ? memrchr(line, ':', strcspn(line, "\n")) : NULL;
    return colon ? (int)strtol(colon + 1, NULL, 10) : 0;
}

static bool is_ready(struct gloamd *gloamd)
{
    return strstr(gloamd_log(gloamd), "ready\n") != NULL;
}

struct gloamd *gloamd_start_command(const char *const *arguments, const char *const *environment)
{
    struct gloamd *gloamd = xcalloc(1, sizeof *gloamd);
    gloamd->log_path = process_scratch_file("log");
    gloamd->process =
        process_start(arguments, &(struct process_options){.environment = environment,
                                                           .errors = gloamd->log_path});
    for (int64_t deadline = deadline_start(); !is_ready(gloamd);) {
        int status;
        REQUIRE(!process_has_ended(gloamd->process, &status), "gloamd ended with status %d:\n%s",
                status, log_tail(gloamd));
        REQUIRE(deadline_pause(deadline), "gloamd is not ready:\n%s", log_tail(gloamd));
    }
    gloamd->telnet_port = logged_port(gloamd, "listening telnet ");
    gloamd->ssh_port = logged_port(gloamd, "listening ssh ");
    gloamd->metrics_port = logged_port(gloamd, "listening metrics ");
    return gloamd;
}

struct gloamd *gloamd_start(const char *const *settings)
{
    struct words command = gloamd_command(settings);
    return gloamd_start_command(command.list, NULL);
}

struct outcome gloamd_control(const char *const *arguments)
{
    struct words command = {0};
    words_add(&command,
              WORDS(test_build_path("gloamctl"), "-s", test_scratch_path("state/control")));
    words_add(&command, arguments);
    return process_run(command.list);
}

/* Filling a real disk would take a mount, and so root. */
void gloamd_set_disk_full(const struct gloamd *gloamd, bool full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    if (full)
        limit.rlim_cur = FULL_DISK_FILE_SIZE;
    REQUIRE(prlimit(gloamd->process, RLIMIT_FSIZE, &limit, NULL) == 0, "prlimit: %s",
            strerror(errno));
}

static void await_status(struct gloamd *gloamd, int expected)
{
    int status;
    for (int64_t deadline = deadline_start(); !process_has_ended(gloamd->process, &status);)
        REQUIRE(deadline_pause(deadline), "gloamd does not end:\n%s", log_tail(gloamd));
    REQUIRE(status == expected, "gloamd ended with status %d:\n%s", status, log_tail(gloamd));
    buffer_free(&gloamd->log);
    free(gloamd);
}

void gloamd_await_exit(struct gloamd *gloamd)
{
    await_status(gloamd, EXIT_SUCCESS);
}

void gloamd_stop(struct gloamd *gloamd)
{
    kill(gloamd->process, SIGTERM);
    await_status(gloamd, EXIT_SUCCESS);
}

void gloamd_stop_with_loss(struct gloamd *gloamd)
{
    kill(gloamd->process, SIGTERM);
    await_status(gloamd, EXIT_FAILURE);
}

void gloamd_kill(struct gloamd *gloamd)
{
    kill(gloamd->process, SIGKILL);
    await_status(gloamd, STATUS_KILLED);
}

int64_t gloamd_processor_microseconds(struct gloamd *gloamd)
{
    clockid_t clock;
    struct timespec used;
    REQUIRE(clock_getcpuclockid(gloamd->process, &clock) == 0 && clock_gettime(clock, &used) == 0,
            "the daemon has gone:\n%s", gloamd_log(gloamd));
    return (int64_t)used.tv_sec * MICROSECONDS_PER_SECOND + used.tv_nsec / 1000;
}

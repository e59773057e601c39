#include "base/log.h"

#include "base/clock.h"
#include "base/text.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_BACKLOG_BYTES = 2 * 1024 * 1024, /* a stop logs a line for every session at once */
    FLUSH_SECONDS = 2,
};

static const struct {
    const char *label;
    const char *journal_priority;
} levels[] = {
    [LOG_LEVEL_ERROR] = {"error: ", "<3>"},
    [LOG_LEVEL_WARNING] = {"warning: ", "<4>"},
    [LOG_LEVEL_INFO] = {"", "<6>"},
    [LOG_LEVEL_DEBUG] = {"debug: ", "<7>"},
};

static _Atomic enum log_level threshold = LOG_LEVEL_INFO;
static atomic_bool journal_style;
static atomic_bool has_writer;

/* The lines that wait for the writer thread. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct buffer lines;
    unsigned long dropped; /* since the last of those lines */
    bool busy;             /* from when a line is added until all have been written */
} backlog = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

void log_set_level(enum log_level level)
{
    threshold = level;
}

void log_set_journal_style(bool enabled)
{
    journal_style = enabled;
}

static void add_line(struct buffer *lines, enum log_level level, const char *message)
{
    if (journal_style)
        buffer_add_text(lines, levels[level].journal_priority);
    else
        buffer_add_text(lines, clock_format(time(NULL), "%FT%TZ ").text);
    text_add_escaped(lines, message);
    buffer_add_byte(lines, '\n');
}

/* Avoids stdio: a stalled write would hold its lock, and exit would wait for that. */
static void write_and_free(struct buffer *lines)
{
    while (lines->length > 0) {
        ssize_t written = write(STDERR_FILENO, lines->data, lines->length);
        if (written < 0 && errno != EINTR)
            break;
        buffer_consume(lines, written > 0 ? (size_t)written : 0);
    }
    buffer_free(lines);
}

static struct buffer await_backlog(void)
{
    pthread_mutex_lock(&backlog.lock);
    while (backlog.lines.length == 0) {
        backlog.busy = false;
        pthread_cond_broadcast(&backlog.changed);
        pthread_cond_wait(&backlog.changed, &backlog.lock);
    }
    struct buffer lines = backlog.lines;
    if (backlog.dropped > 0) {
        char *notice = xasprintf("%sdropped %lu lines, because the log was not being read",
                                 levels[LOG_LEVEL_WARNING].label, backlog.dropped);
        add_line(&lines, LOG_LEVEL_WARNING, notice);
        free(notice);
    }
    backlog.lines = (struct buffer){0};
    backlog.dropped = 0;
    pthread_mutex_unlock(&backlog.lock);
    return lines;
}

static void *writer_main(void *unused)
{
    (void)unused;
    pthread_setname_np(pthread_self(), "log");
    for (;;) {
        struct buffer lines = await_backlog();
        write_and_free(&lines);
    }
    return NULL;
}

bool log_start_writer(void)
{
    /* A file has no reader to wait for, and written directly it loses nothing in a crash. */
    struct stat target;
    if (fstat(STDERR_FILENO, &target) == 0 && S_ISREG(target.st_mode))
        return true;
    pthread_t thread;
    errno = pthread_create(&thread, NULL, writer_main, NULL);
    if (errno != 0)
        return false;
    pthread_detach(thread);
    has_writer = true;
    return true;
}

void log_flush(void)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += FLUSH_SECONDS;
    pthread_mutex_lock(&backlog.lock);
    for (int error = 0; backlog.busy && error == 0;)
        error = pthread_cond_timedwait(&backlog.changed, &backlog.lock, &deadline);
    pthread_mutex_unlock(&backlog.lock);
}

void log_stop_writer(void)
{
    log_flush();
    has_writer = false;
}

static void add_to_backlog(enum log_level level, const char *message)
{
    pthread_mutex_lock(&backlog.lock);
    if (backlog.lines.length < MAX_BACKLOG_BYTES)
        add_line(&backlog.lines, level, message);
    else
        backlog.dropped++;
    backlog.busy = true;
    pthread_mutex_unlock(&backlog.lock);
    pthread_cond_broadcast(&backlog.changed);
}

static void put_line(enum log_level level, const char *message)
{
    if (has_writer) {
        add_to_backlog(level, message);
        return;
    }
    struct buffer line = {0};
    add_line(&line, level, message);
    write_and_free(&line);
}

void log_unlabelled(enum log_level level, const char *message)
{
    if (level <= threshold)
        put_line(level, message);
}

void log_always(const char *format, ...)
{
    struct buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    put_line(LOG_LEVEL_INFO, buffer_text(&message));
    buffer_free(&message);
}

void log_write(enum log_level level, const char *format, ...)
{
    struct buffer message = {0};
    buffer_add_text(&message, levels[level].label);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    log_unlabelled(level, buffer_text(&message));
    buffer_free(&message);
}

#include "base/log.h"

#include "base/text.h"

#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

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

void log_set_level(enum log_level level)
{
    threshold = level;
}

void log_set_journal_style(bool enabled)
{
    journal_style = enabled;
}

static void add_timestamp(struct buffer *line)
{
    char stamp[sizeof "YYYY-MM-DDThh:mm:ssZ "];
    time_t now = time(NULL);
    struct tm utc;
    buffer_add(line, stamp, strftime(stamp, sizeof stamp, "%FT%TZ ", gmtime_r(&now, &utc)));
}

void log_unlabelled(enum log_level level, const char *message)
{
    if (level > threshold)
        return;
    struct buffer line = {0};
    if (journal_style)
        buffer_add_text(&line, levels[level].journal_priority);
    else
        add_timestamp(&line);
    text_add_escaped(&line, message);
    buffer_add_byte(&line, '\n');
    fputs(buffer_text(&line), stderr);
    buffer_free(&line);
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

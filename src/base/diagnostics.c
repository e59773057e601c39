#include "base/diagnostics.h"

#include "base/log.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* A wrong 1000x1000 map could otherwise give a million lines. */
enum { MOST_LISTED = 500 };

PRINTF_LIKE(5, 0)
static void report(struct diagnostics *diagnostics, int count, struct file_position place,
                   const char *label, const char *format, va_list arguments)
{
    if (count > MOST_LISTED + 1)
        return;

    struct buffer line = {0};
    if (place.file != NULL) {
        buffer_printf(&line, "%s:", place.file);
        if (place.line > 0)
            buffer_printf(&line, "%d:", place.line);
        if (place.line > 0 && place.column > 0)
            buffer_printf(&line, "%d:", place.column);
        buffer_add_byte(&line, ' ');
    }
    buffer_add_text(&line, label);
    if (count > MOST_LISTED)
        buffer_printf(&line, "there are more, but only the first %d are listed", MOST_LISTED);
    else
        buffer_vprintf(&line, format, arguments);
    text_add_escaped(&diagnostics->text, buffer_text(&line));
    buffer_add_byte(&diagnostics->text, '\n');
    buffer_free(&line);
}

void diagnostics_error(struct diagnostics *diagnostics, struct file_position place,
                       const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, ++diagnostics->errors, place, "", format, arguments);
    va_end(arguments);
}

void diagnostics_warning(struct diagnostics *diagnostics, struct file_position place,
                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, ++diagnostics->warnings, place, "warning: ", format, arguments);
    va_end(arguments);
}

void diagnostics_log(const struct diagnostics *diagnostics)
{
    enum log_level level = diagnostics->errors > 0 ? LOG_LEVEL_ERROR : LOG_LEVEL_WARNING;
    for (const char *line = buffer_text(&diagnostics->text); *line != '\0';) {
        size_t length = strcspn(line, "\n");
        char *copy = xstrndup(line, length);
        log_unlabelled(level, copy);
        free(copy);
        line += length + 1;
    }
}

void diagnostics_free(struct diagnostics *diagnostics)
{
    buffer_free(&diagnostics->text);
    *diagnostics = (struct diagnostics){0};
}

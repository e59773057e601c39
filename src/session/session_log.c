/* A session's lines in the log. */
#include "session/session.h"

#include "base/clock.h"
#include "base/log.h"

enum { ROUTINE_LINES_PER_WINDOW = 30, LOG_WINDOW_SECONDS = 60 };

PRINTF_LIKE(2, 0)
static void log_event(const struct session *session, const char *format, va_list arguments)
{
    struct buffer message = {0};
    buffer_vprintf(&message, format, arguments);
    char address[ADDRESS_TEXT_SIZE];
    log_info("session %llu %s %s", (unsigned long long)session->id,
             address_to_text(&session->address, address), buffer_text(&message));
    buffer_free(&message);
}

void session_log(const struct session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_event(session, format, arguments);
    va_end(arguments);
}

void session_log_omissions(struct session *session)
{
    if (session->routine_lines > ROUTINE_LINES_PER_WINDOW)
        session_log(session, "omitted %d lines", session->routine_lines - ROUTINE_LINES_PER_WINDOW);
    session->routine_lines = 0;
}

void session_log_routine(struct session *session, const char *format, ...)
{
    int64_t now = clock_microseconds();
    if (now >= session->log_window_end) {
        session_log_omissions(session);
        session->log_window_end = now + (int64_t)LOG_WINDOW_SECONDS * MICROSECONDS_PER_SECOND;
    }
    if (++session->routine_lines > ROUTINE_LINES_PER_WINDOW)
        return;
    va_list arguments;
    va_start(arguments, format);
    log_event(session, format, arguments);
    va_end(arguments);
}

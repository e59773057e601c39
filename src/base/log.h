/*
 * The log: one line for each event, on standard error, from any thread. Control characters and
 * invalid UTF-8 are escaped, so that a client's text can neither forge a line nor drive a terminal.
 */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

enum log_level { LOG_LEVEL_ERROR, LOG_LEVEL_WARNING, LOG_LEVEL_INFO, LOG_LEVEL_DEBUG };

/* Messages less severe than `level` are dropped. */
void log_set_level(enum log_level level);

/* For systemd's journal: starts each line with its priority, in place of the time. */
void log_set_journal_style(bool enabled);

/*
 * Starts a thread that writes the lines, so that a stalled reader of the log blocks no caller. When
 * too many lines wait, more are only counted. False, with errno set, if the thread cannot be made.
 */
bool log_start_writer(void);

/* Waits up to two seconds for the queued lines to be written. Call it before exiting. */
void log_flush(void);

/* Flushes, and writes each later line directly. Call it before a fork, which copies no thread. */
void log_stop_writer(void);

void log_write(enum log_level level, const char *format, ...) PRINTF_LIKE(2, 3);

/* Like log_write, without the label such as "error: ", for a message that has its own. */
void log_unlabelled(enum log_level level, const char *message);

/* Logs as log_info does, whatever the level: for the lines that fail2ban acts on. */
void log_always(const char *format, ...) PRINTF_LIKE(1, 2);

#define log_error(...) log_write(LOG_LEVEL_ERROR, __VA_ARGS__)
#define log_warning(...) log_write(LOG_LEVEL_WARNING, __VA_ARGS__)
#define log_info(...) log_write(LOG_LEVEL_INFO, __VA_ARGS__)
#define log_debug(...) log_write(LOG_LEVEL_DEBUG, __VA_ARGS__)

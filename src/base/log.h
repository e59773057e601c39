/*
 * One line an event on standard error, from any thread. Control characters and invalid UTF-8 are
 * escaped, so that text from a client can neither forge a line nor drive a terminal.
 */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

enum log_level { LOG_LEVEL_ERROR, LOG_LEVEL_WARNING, LOG_LEVEL_INFO, LOG_LEVEL_DEBUG };

void log_set_level(enum log_level level);

/* The journal stamps lines itself, and takes their priority from a prefix. */
void log_set_journal_style(bool enabled);

/*
 * From now on a reader that stalls holds up nobody: lines wait for a thread of their own, and when
 * too many do, the rest are counted instead. False, with errno set, if the thread cannot be made.
 */
bool log_start_writer(void);

/* Before exiting: gives the reader a moment to take the lines that wait. */
void log_flush(void);

void log_write(enum log_level level, const char *format, ...) PRINTF_LIKE(2, 3);

/* For a message that says itself how grave it is. */
void log_unlabelled(enum log_level level, const char *message);

#define log_error(...) log_write(LOG_LEVEL_ERROR, __VA_ARGS__)
#define log_warning(...) log_write(LOG_LEVEL_WARNING, __VA_ARGS__)
#define log_info(...) log_write(LOG_LEVEL_INFO, __VA_ARGS__)
#define log_debug(...) log_write(LOG_LEVEL_DEBUG, __VA_ARGS__)

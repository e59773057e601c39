/*
 * Collects what is wrong with files, so that one run reports all of it. A zeroed struct is an empty
 * list; its owner calls diagnostics_free.
 */
#pragma once

#include "base/buffer.h"

/* A position in a file. A line or column of 0 is left out of the message. */
struct file_position {
    const char *file;
    int line;
    int column;
};

struct diagnostics {
    /* A line for each problem, safe to print. Past a few hundred, problems are only counted. */
    struct buffer text;
    int errors;
    int warnings;
};

void diagnostics_error(struct diagnostics *diagnostics, struct file_position place,
                       const char *format, ...) PRINTF_LIKE(3, 4);
void diagnostics_warning(struct diagnostics *diagnostics, struct file_position place,
                         const char *format, ...) PRINTF_LIKE(3, 4);

/* Logs every line: all as errors if there is any error, and otherwise as warnings. */
void diagnostics_log(const struct diagnostics *diagnostics);

void diagnostics_free(struct diagnostics *diagnostics);

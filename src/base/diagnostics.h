/*
 * Collects what is wrong with files, so that one run reports all of it. A zeroed struct is an empty
 * list; its holder calls diagnostics_free.
 */
#pragma once

#include "base/buffer.h"

/* A line or column of 0 is left out of the message. */
struct place {
    const char *file;
    int line;
    int column;
};

struct diagnostics {
    struct buffer
        text; /* a line for each, safe to print; past a few hundred they are only counted */
    int errors;
    int warnings;
};

void diagnostics_error(struct diagnostics *diagnostics, struct place place, const char *format, ...)
    PRINTF_LIKE(3, 4);
void diagnostics_warning(struct diagnostics *diagnostics, struct place place, const char *format,
                         ...) PRINTF_LIKE(3, 4);

/* Writes each line to the log as it is, with the priority of an error if any is one. */
void diagnostics_log(const struct diagnostics *diagnostics);

void diagnostics_free(struct diagnostics *diagnostics);

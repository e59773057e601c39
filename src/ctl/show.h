/* Formats the daemon's answers for people. Control characters in an answer are escaped. */
#pragma once

#include "base/buffer.h"

#include <jansson.h>
#include <stdbool.h>

enum column_format {
    FORMAT_PLAIN,
    FORMAT_DURATION, /* a number of seconds */
    FORMAT_TIME,     /* a Unix time */
    FORMAT_IF_ANY    /* text in a last column, which is left out if no row has any */
};

/* An array of these ends with a zeroed one. */
struct column {
    const char *heading;
    const char *field; /* its key in the JSON */
    enum column_format format;
};

/* An array of objects becomes a table. A single object gets a line for each column. */
void show_result(const json_t *result, const struct column *columns, struct buffer *out);

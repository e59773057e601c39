/* Formats the daemon's answers for people. Control characters in an answer are escaped. */
#pragma once

#include "base/buffer.h"

#include <jansson.h>
#include <stdbool.h>

/* How a number is shown: as it is, as seconds, or as a Unix time. */
enum column_format { FORMAT_PLAIN, FORMAT_DURATION, FORMAT_TIME };

/* An array of these ends with a zeroed one. */
struct column {
    const char *heading;
    const char *field; /* its key in the JSON */
    enum column_format format;
};

/* An array of objects becomes a table. A single object gets a line for each column. */
void show_result(const json_t *result, const struct column *columns, struct buffer *out);

/* The daemon's answers as text for people. Nothing in an answer can drive the terminal. */
#pragma once

#include "base/buffer.h"

#include <jansson.h>
#include <stdbool.h>

enum format { FORMAT_PLAIN, FORMAT_DURATION, FORMAT_TIME };

/* A list of these ends with a zeroed one. */
struct column {
    const char *heading;
    const char *field;
    enum format format;
};

/* A table for an array of objects; for one object, a line for each column. */
void show_result(const json_t *result, const struct column *columns, struct buffer *out);

/* Private to store/: adding to a file whose readers must never meet half a record. */
#pragma once

#include "base/buffer.h"

#include <stdbool.h>

/* Appends all of `bytes`; or none, and is false with errno set. `flags` are added to open's. */
bool append_whole(const char *path, int flags, const struct buffer *bytes);

/* Adds a tab and key=value to a line, with "_" for whatever could pass for a separator. */
void append_field(struct buffer *line, const char *key, const char *value);

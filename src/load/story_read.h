/* Reads a story file. gloamd-story(5) has the language. */
#pragma once

#include "load/story_line.h"

/*
 * Takes the raw contents of the file. Wrong lines are reported and left out. The caller calls
 * story_free, whether or not there were errors.
 */
NEVER_NULL struct story *story_read(const char *file, const void *bytes, size_t length,
                                    const struct story_scope *scope,
                                    struct diagnostics *diagnostics);

/* Paths as they are written in world files. The caller frees every string that is returned. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

NEVER_NULL char *filename_join(const char *folder, const char *name);

/*
 * Joins two paths that are relative to some root, and removes "." and "..". A backslash counts as a
 * slash. NULL if `name` is absolute, or if the result is the root or lies outside it.
 */
char *filename_resolve(const char *folder, const char *name);

/* True if symbolic links lead `path`, or as much of it as exists, out of an existing `root`. */
bool filename_escapes(const char *path, const char *root);

/* Ignores letter case. `extension` is without its dot. */
bool filename_has_extension(const char *path, const char *extension);

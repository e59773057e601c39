/* The paths that worlds name. Every string given back is the caller's to free. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

NEVER_NULL char *filename_join(const char *folder, const char *name);

/*
 * What `name` means in `folder`, both below some root, without "." and ".."; a backslash separates
 * as a slash does. NULL if it is absolute, climbs out of the root, or is the root.
 */
char *filename_resolve(const char *folder, const char *name);

/* True if symbolic links lead `path`, or as much of it as exists, out of an existing `root`. */
bool filename_escapes(const char *path, const char *root);

/* In any case. `extension` is without its dot. */
bool filename_has_extension(const char *path, const char *extension);

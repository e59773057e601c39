/* Writes a backup so that the file is either the whole new copy, on disk, or what it was before. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Copies `size` bytes; "-" is standard output. False after saying why. */
bool backup_write(const char *path, FILE *from, int64_t size);

/* False, after saying why, for a path that a backup must not replace. */
bool backup_check_path(const char *path, const char *socket_path);

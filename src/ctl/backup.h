/* Writes a backup so that the file is either the whole new copy, on disk, or what it was before. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Copies `size` bytes to `path`; "-" is standard output. On failure prints why and is false. */
bool backup_write(const char *path, FILE *from, int64_t size);

/* Prints an error and is false for a terminal, a special file, or the daemon's own database. */
bool backup_check_path(const char *path, const char *socket_path);

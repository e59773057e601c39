/* Private to store/: keeps the folder of recordings within its limits. It blocks. */
#pragma once

#include <stdint.h>

/*
 * Deletes recordings that are too old, and the oldest while all together are too large; 0 is no
 * limit. Other files are left alone. Returns the size of the recordings that remain.
 */
int64_t prune_recordings(const char *folder, int64_t keep_seconds, int64_t max_bytes);

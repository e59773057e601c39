/* Private to store/: keeps the folder of recordings within its limits. It blocks. */
#pragma once

#include "store/recording/recorder_limits.h"

/* Logs what it deletes, and returns the size of the recordings that are left. */
int64_t prune_recordings(const char *folder, const struct recorder_limits *limits);

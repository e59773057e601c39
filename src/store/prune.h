/* Private to store/: keeps the folder of recordings within its limits. It blocks. */
#pragma once

#include "store/recorder.h"

/* Deletes recordings only, whatever else lies there. Gives the size of those that are left. */
int64_t prune_recordings(const char *folder, struct recorder_limits limits);

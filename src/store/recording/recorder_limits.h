/* How long recordings are kept, and how much room they get. */
#pragma once

#include <stdint.h>

/* 0 is no limit. Past `max_bytes`, the name that uses most gives up its oldest recording. */
struct recorder_limits {
    int64_t keep_seconds;
    int64_t max_bytes;
    const char
        *shared_name; /* a constant, or NULL: many record under it, so its largest go first */
};

/* What net/ has counted since the start, for metrics. */
#pragma once

#include <stdint.h>

struct net_counters {
    uint64_t bytes_in, bytes_out;
    uint64_t bad_proxy_headers; /* malformed, or not sent in time */
    uint64_t accept_pauses;     /* a listener ran out of descriptors or memory */
};

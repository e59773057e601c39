/* HAProxy's PROXY header, versions 1 and 2, by which a proxy tells us its client's address. */
#pragma once

#include "base/address.h"

/* Version 2 allows more, but only for extensions that nobody makes so long. */
enum { PROXY_HEADER_MAX = 4096 };

enum proxy_status { PROXY_INCOMPLETE, PROXY_INVALID, PROXY_COMPLETE };

/*
 * Reads the start of a connection. When complete, it sets the header's length, and the client's
 * address unless the header names none, as a proxy's own health check does. Given
 * PROXY_HEADER_MAX bytes, the answer is never PROXY_INCOMPLETE.
 */
enum proxy_status proxy_parse(const uint8_t *bytes, size_t length, size_t *header_length,
                              struct address *client);

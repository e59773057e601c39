/* What a client has said of its terminal. */
#pragma once

#include "base/geometry.h"

#include <stddef.h>

enum {
    TERMINAL_TYPE_SIZE = 41, /* RFC 1091 allows 40 characters */
    TERMINAL_CHARSET_SIZE = 12,
};

/* Printable ASCII; 0 or "" where the client has not said. */
struct terminal_facts {
    struct size size; /* each from 0 to 65535 */
    char type[TERMINAL_TYPE_SIZE];
    char charset[TERMINAL_CHARSET_SIZE]; /* from CHARSET, or from LC_ALL, LC_CTYPE or LANG */
    unsigned mtts;
};

/* Fills one of those strings from a client's bytes: as many as fit, with ? for the unprintable. */
void terminal_facts_copy(char *field, size_t size, const void *bytes, size_t length);

/* What a client has said of its terminal. */
#pragma once

#include "base/geometry.h"

#include <stddef.h>

enum {
    TERMINAL_TYPE_SIZE = 41, /* RFC 1091 allows 40 characters */
    TERMINAL_CHARSET_SIZE = 12,
};

/* Strings are printable ASCII. A field is 0 or "" where the client has not said. */
struct terminal_info {
    struct size size; /* each from 0 to 65535 */
    char type[TERMINAL_TYPE_SIZE];
    char charset[TERMINAL_CHARSET_SIZE]; /* from CHARSET, or from LC_ALL, LC_CTYPE or LANG */
    bool east_asian;                     /* that locale is Japanese, Chinese or Korean */
    unsigned mtts; /* bits of the MUD Terminal Type Standard, such as UTF-8 and 256 colours */
    struct size cell_pixels; /* in a browser: the size of a character, */
    int tile_pixels;         /* and of a square of the map; 0 if that is drawn in letters */
};

/* Fills `type` or `charset` with as many bytes as fit, putting ? for any that is unprintable. */
void terminal_info_copy(char *field, size_t size, const void *bytes, size_t length);

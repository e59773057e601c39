/* The files of page/, which embed.sh puts into the program. */
#pragma once

#include <stddef.h>

struct page_file {
    const char *name;           /* such as "main.js"; NULL ends the list */
    const char *tag;            /* an ETag, which changes with the contents */
    const unsigned char *bytes; /* followed by a NUL */
    size_t length;
};

extern const struct page_file page_files[];

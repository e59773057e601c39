/* An account's name as the key of a table: the same bytes whatever its case. */
#pragma once

#include <ctype.h>
#include <stddef.h>

/* Longer than any account's name, so that a text that had to be cut short matches none. */
enum { NAME_KEY_SIZE = 17 };

struct name_key {
    char letters[NAME_KEY_SIZE];
};

static inline struct name_key name_key(const char *name)
{
    struct name_key key = {{0}};
    for (size_t i = 0; i < sizeof key.letters && name[i] != '\0'; i++)
        key.letters[i] = (char)tolower((unsigned char)name[i]);
    return key;
}

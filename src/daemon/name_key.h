/* An account's name as the key of a table: the same bytes whatever its case. */
#pragma once

#include "ui/host.h"

#include <ctype.h>

/* One byte more than a name can have, so that a longer text equals no name. */
struct name_key {
    char letters[ACCOUNT_NAME_MAX + 1];
};

static inline struct name_key name_key(const char *name)
{
    struct name_key key = {{0}};
    for (size_t i = 0; i < sizeof key.letters && name[i] != '\0'; i++)
        key.letters[i] = (char)tolower((unsigned char)name[i]);
    return key;
}

/* What an account's name may be. */
#pragma once

#include "ui/request.h"

#include <string.h>

#define ACCOUNT_NAME_RULE "A name is 2 to 16 letters, digits, - or _, and does not start with -."

static inline bool account_name_is_valid(const char *name)
{
    size_t length = strlen(name);
    return length >= ACCOUNT_NAME_MIN && length <= ACCOUNT_NAME_MAX && name[0] != '-' &&
           strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") ==
               length;
}

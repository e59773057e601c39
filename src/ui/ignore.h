/* The names whose talk and news a player does not want. Zeroed, the list is empty. */
#pragma once

#include "base/buffer.h"
#include "ui/request.h"

enum { IGNORE_MAX = 32 };

struct ignore_list {
    char (*names)[ACCOUNT_NAME_MAX + 1]; /* the holder frees them */
    size_t count;
};

bool ignore_has(const struct ignore_list *list, const char *name);

/* NULL, or a sentence that says why the name cannot be added. */
const char *ignore_add(struct ignore_list *list, const char *name);

/* False if the name was not in the list. */
bool ignore_remove(struct ignore_list *list, const char *name);

/* Words of the form ignore=NAME, among an account's options. Decoding adds to the list. */
void ignore_encode(const struct ignore_list *list, struct buffer *out);
void ignore_decode(struct ignore_list *list, const char *text);

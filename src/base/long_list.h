/*
 * A listing that may have thousands of rows. Formatting them all at once would hold up every
 * player, so the rows are first only copied, which is quick and shows one moment, and then printed
 * a few in each pass of the loop. A zeroed struct is an empty list.
 */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

struct long_list {
    void *rows;
    size_t row_size, count;
    size_t printed;
    char **texts; /* the strings that the rows point to */
    size_t text_count;
};

/* Adds a zeroed row, whose address is valid until the next is added. All must have one size. */
NEVER_NULL void *long_list_add(struct long_list *list, size_t row_size);

/* A copy of a string for a row to point to. It is freed with the list. */
NEVER_NULL const char *long_list_copy_text(struct long_list *list, const char *text);

/* Calls `print` for the next few rows, and returns whether any remain. */
bool long_list_print_some(struct long_list *list,
                          void (*print)(void *context, const void *row, size_t index),
                          void *context);

void long_list_free(struct long_list *list);

/*
 * A set of names, numbered from 0 in the order they were added. Names that differ only in the case
 * of ASCII letters are the same name. A zeroed struct is empty; its holder calls names_free.
 */
#pragma once

#include "base/table.h"

enum { NAME_MAX_LENGTH = 64 /* bytes */ };

struct name {
    int number;
    char text[]; /* as first spelt */
};

struct names {
    struct name **all;
    int count;
    struct table index; /* from the name in lower case to its struct name */
};

/* Adds a name of 1 to NAME_MAX_LENGTH bytes, unless the set has it. Returns the name's number. */
int names_add(struct names *names, const char *text);

/* The name's number, or -1 if the set lacks it. */
int names_find(const struct names *names, const char *text);

static inline const char *names_text(const struct names *names, int number)
{
    return names->all[number]->text;
}

void names_free(struct names *names);

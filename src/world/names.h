/*
 * Numbers the names of one kind from 0, in the order they come. Names that differ only in the case
 * of ASCII letters are the same name. A zeroed struct is empty; its holder calls names_free.
 */
#pragma once

#include "base/diagnostics.h"
#include "base/table.h"

enum { NAME_MAX_LENGTH = 64 /* bytes */ };

struct name {
    int number;
    char text[]; /* as first spelt */
};

struct names {
    struct name **all;
    int count;
    struct table index;
};

/* The name's number, which is new if the name is. It has 1 to NAME_MAX_LENGTH bytes. */
int names_add(struct names *names, const char *text);

/* -1 if there is no such name. */
int names_find(const struct names *names, const char *text);

static inline const char *names_text(const struct names *names, int number)
{
    return names->all[number]->text;
}

/* As names_find, but reports an unknown name as a `noun`, with the nearest known one. */
int names_expect(const struct names *names, const char *text, const char *noun, struct place place,
                 struct diagnostics *diagnostics);

/* As text_find_word, but reports an unknown word as a `noun`, with the nearest or all of them. */
int names_expect_word(const char *word, const char *const *words, size_t count, const char *noun,
                      struct place place, struct diagnostics *diagnostics);

/* A suggestion looks at every name, so without this a file full of errors takes quadratic time. */
bool names_worth_suggesting(const struct diagnostics *diagnostics);

/* Reports text that cannot be a name: empty, too long, or more than one word. */
bool names_check(const char *text, struct place place, struct diagnostics *diagnostics);

void names_free(struct names *names);

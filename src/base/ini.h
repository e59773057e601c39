/*
 * The INI reader. It knows the syntax only; what sections and keys mean is up to the caller, who
 * compares them with text_equal_nocase and reports repeats.
 *
 * A line that starts with ; or # is a comment, except "# = value", where the sign is the key, as
 * legends need. A key or a whole value may be quoted with " or '.
 */
#pragma once

#include "base/diagnostics.h"

#include <stdbool.h>

struct ini_entry {
    const char *key;
    const char *value; /* without a comment after it: ; or # that follows a blank, outside quotes */
    const char *text;  /* the value as free text, where ; and # are plain characters */
    struct file_position place;
};

struct ini_section {
    const char *name;     /* "level" in [level hall] */
    const char *argument; /* "hall" there, else "" */
    struct file_position place;
    struct ini_entry *entries;
    size_t entry_count;
};

/* Owns every string that its sections and entries point to, the file's name too. */
struct ini {
    char *file;
    char *texts, *values; /* two copies of the file, which entries' `text` and `value` point into */
    struct ini_section *sections;
    size_t section_count;
};

/* Reads raw file contents. Wrong lines are reported and left out; ini_free is always needed. */
void ini_parse(struct ini *ini, const char *file, const void *bytes, size_t length,
               struct diagnostics *diagnostics);
void ini_free(struct ini *ini);

/* The first entry with that key, ignoring letter case; NULL if the section has none. */
const struct ini_entry *ini_find(const struct ini_section *section, const char *key);

/* These report a wrong value, with what was expected, and then leave the result alone. */
bool ini_number(const struct ini_entry *entry, int low, int high, int *number,
                struct diagnostics *diagnostics);
bool ini_bool(const struct ini_entry *entry, bool *value, struct diagnostics *diagnostics);
bool ini_choice(const struct ini_entry *entry, const char *const *words, size_t count, int *index,
                struct diagnostics *diagnostics);

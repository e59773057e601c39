/*
 * A few text fields, filled in one after another, each ended by Enter. A secret field shows nothing
 * of what is typed, not even its length; a plain one loses the blanks round its text. A form owns
 * no memory; wipe it when done.
 */
#pragma once

#include "widget/line_editor.h"

enum { FORM_FIELDS_MAX = 3, FORM_ERROR_SIZE = 80 };

enum field_kind {
    FIELD_PLAIN,
    FIELD_SECRET,
    FIELD_SECRET_AGAIN, /* must be the same as the field before it */
};

struct field {
    const char *label; /* NULL past the last field */
    enum field_kind kind;
    size_t longest; /* in bytes, below LINE_EDITOR_SIZE */
};

struct form {
    const struct field *fields; /* FORM_FIELDS_MAX of them */
    struct line_editor lines[FORM_FIELDS_MAX];
    char error[FORM_ERROR_SIZE]; /* what was wrong with the last key, or "" */
    int current;
    bool suggested; /* the first field holds a suggestion, which typing replaces */
    bool overflow;  /* more was typed into the current field than it holds */
    bool garbled;   /* a key that is not UTF-8 was typed into the current field */
    bool submitted;
};

enum form_result { FORM_EDITING, FORM_CANCELLED, FORM_SUBMITTED };

/* `fields` must outlive the form. `suggestion` is for the first field, and may be NULL. */
void form_init(struct form *form, const struct field fields[FORM_FIELDS_MAX],
               const char *suggestion);

enum form_result form_key(struct form *form, uint32_t key);
void form_write(struct pen *pen, const struct form *form);

static inline const char *form_text(const struct form *form, int field)
{
    return form->lines[field].text;
}

/* Call as soon as the texts of a submitted form have been read. */
void form_wipe_secrets(struct form *form);

/* Goes back to the first field of a submitted form, whose text becomes the suggestion. */
void form_restart(struct form *form);

/*
 * A few text fields, filled in one after another, each ended by Enter. A secret field shows nothing
 * of what is typed, not even its length, and is wiped as soon as it has been handed on.
 */
#pragma once

#include "ui/screen.h"

enum { FORM_FIELDS_MAX = 3, FORM_TEXT_SIZE = PASSWORD_MAX + 1 };

enum field_kind {
    FIELD_PLAIN,
    FIELD_SECRET,
    FIELD_SECRET_AGAIN, /* must be the same as the field before it */
};

struct field {
    const char *label; /* NULL past the last field */
    enum field_kind kind;
    size_t longest; /* in bytes, below FORM_TEXT_SIZE */
};

struct form;

/* A refusal by the host starts the form again; player_accepted closes it. */
struct form_kind {
    const char *title;
    const char *introduction; /* or NULL */
    struct field fields[FORM_FIELDS_MAX];
    void (*submit)(struct player *player, const struct form *form); /* makes one request */
    const char *when_accepted;                                      /* a hint, or NULL */
};

struct form {
    const struct form_kind *kind;
    char texts[FORM_FIELDS_MAX][FORM_TEXT_SIZE];
    char *title, *subject; /* optional, and freed with the form: for the frame, and for `submit` */
    int current;
    bool offered;  /* the first field holds a suggestion, which typing replaces */
    bool overflow; /* more was typed into the current field than it holds */
    bool submitted;
};

/* `offer` is a suggestion for the first field, or NULL. */
NEVER_NULL struct form *form_open(struct player *player, const struct form_kind *kind,
                                  const char *offer);

/* A form in a dialog, which becomes one request. A refusal restarts the form; success closes it. */
#pragma once

#include "ui/player.h"
#include "widget/form.h"

struct form_screen;

struct form_kind {
    const char *title;
    const char *introduction; /* or NULL */
    struct field fields[FORM_FIELDS_MAX];
    enum request_kind request;
    void (*fill)(struct request *request, const struct form_screen *screen); /* with the texts */
    const char *when_accepted;                                               /* a hint, or NULL */
    bool is_talk; /* its one field may hold a command of ui/talk_command.h instead */
};

struct form_screen {
    const struct form_kind *kind;
    struct form form;

    /* The opener may set these, and they are freed with the screen. */
    char *title;   /* in place of the kind's */
    char *subject; /* what the form is about, for `fill` */
};

/* `kind` must outlive the screen. `suggestion` is for the first field, and may be NULL. */
NEVER_NULL struct form_screen *screen_form_open(struct player *player, const struct form_kind *kind,
                                                const char *suggestion);

/* NULL if the top screen is of another kind. */
const struct form_screen *screen_form_on_top(const struct player *player);

/* A `fill` for a form whose first two fields are a name and a password. */
void screen_form_fill_credentials(struct request *request, const struct form_screen *screen);

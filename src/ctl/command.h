/* gloamctl's commands: what each takes, and how its answer is shown. */
#pragma once

#include "ctl/show.h"

#include <stdio.h>

enum command_extra {
    EXTRA_NONE,
    EXTRA_PERIOD,   /* takes --for DURATION */
    EXTRA_PASSWORD, /* reads a password, which is never an argument since ps shows those */
    EXTRA_FILE      /* its target is a file for the bytes that follow the answer */
};

struct command {
    const char *name;
    const char *usage;
    const char *help;
    bool takes_target; /* as the first argument, which is then required */
    bool takes_text;   /* the other arguments, joined; required if there is no target */
    enum command_extra extra;
    const struct column *columns; /* NULL if the answer is a message */
};

/* NULL, after saying so, if there is none. */
const struct command *command_find(const char *name);

/* The request for these arguments; NULL, after saying why, if they are wrong. */
json_t *command_request(const struct command *command, char *const *arguments, int count,
                        const char *period);

void command_list(FILE *out);

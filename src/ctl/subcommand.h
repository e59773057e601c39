/* The table of gloamctl's commands: what arguments each takes, and how its answer is shown. */
#pragma once

#include "ctl/show.h"

#include <stdio.h>

/* What a command needs besides a target and a text. */
enum subcommand_extra {
    EXTRA_NONE,
    EXTRA_PERIOD,           /* takes --for DURATION */
    EXTRA_DELAY,            /* needs --in DURATION, and its text is optional */
    EXTRA_PASSWORD,         /* reads a password, which is never an argument since ps shows those */
    EXTRA_KEYS,             /* its second argument is a file of public keys */
    EXTRA_KEYS_OR_PASSWORD, /* the same, or without that argument it reads a password */
    EXTRA_FILE              /* its target is a file for the bytes that follow the answer */
};

struct subcommand {
    const char *name;
    const char *usage;
    const char *help;
    bool takes_target; /* as the first argument, which is then required */
    bool takes_text;   /* the other arguments, joined; required if there is no target */
    bool is_slow;      /* so its answer is waited for without a limit */
    enum subcommand_extra extra;
    const struct column *columns; /* NULL if the answer is a message */
};

/* The value of --for or --in. Both are NULL if neither was given. */
struct period {
    const char *option, *text;
};

/* If no command has that name, prints an error and returns NULL. */
const struct subcommand *subcommand_find(const char *name);

/*
 * Makes the request for the daemon. If the arguments are wrong, prints an error and returns NULL.
 */
json_t *subcommand_request(const struct subcommand *command, char *const *arguments, int count,
                           struct period period);

/* Prints a line of help for each command. */
void subcommand_list(FILE *out);

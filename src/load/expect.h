/*
 * Looks up a name that an author wrote. A wrong name is reported at `place`, with the nearest known
 * name as a suggestion. `noun` is what the message calls the name: "unknown level 'hal'".
 */
#pragma once

#include "base/diagnostics.h"
#include "world/catalogue.h"

/* A set of thing kinds is these bits, or-ed together. */
#define KIND_BIT(kind) (1U << (unsigned)(kind))

/* The name's number in `names`, or -1. If none is near and they are few, the message lists them. */
int expect_name(const struct names *names, const char *text, const char *noun,
                struct file_position place, struct diagnostics *diagnostics);

/* The keyword's index in `words`, or -1. If no keyword is near, the message lists them all. */
int expect_word(const char *word, const char *const *words, size_t count, const char *noun,
                struct file_position place, struct diagnostics *diagnostics);

/*
 * The keyword that `word` is a slip of the fingers for, or NULL. This is stricter than for names,
 * since a wrong guess would take the place of the list of keywords.
 */
const char *expect_mistyped(const char *word, const char *const *words, size_t count);

/* The thing with that id; NULL if there is none, or if it is of another kind. */
const struct thing *expect_thing(const struct catalogue *catalogue, const char *id,
                                 enum thing_kind kind, struct file_position place,
                                 struct diagnostics *diagnostics);

/* The same for a set of kinds. */
const struct thing *expect_thing_among(const struct catalogue *catalogue, const char *id,
                                       unsigned kinds, struct file_position place,
                                       struct diagnostics *diagnostics);

/* False, with an error, for text that cannot be a name: empty, too long, or more than one word. */
bool expect_valid_name(const char *text, struct file_position place,
                       struct diagnostics *diagnostics);

/*
 * False once there are too many errors to go on suggesting names. A suggestion looks at every name,
 * so without this limit a file full of errors would take quadratic time.
 */
bool expect_may_suggest(const struct diagnostics *diagnostics);

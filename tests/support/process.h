/* Other programs, run by a test. Whatever goes wrong, a missed deadline too, fails the test. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* A list of strings that ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The moment at which a wait that starts now has failed. */
int64_t deadline_start(void);

/* For polling what has no descriptor: pauses a moment, and is false once the deadline is past. */
bool deadline_pause(int64_t deadline);

struct process_options {
    const char *const *environment; /* NAME=VALUE, added to the test's own; may be NULL */
    const char *output, *errors;    /* files to make; NULL discards */
    const char *terminal;           /* instead: a pty for all three streams */
};

/* The program is looked for in PATH. It is killed if the test ends first. */
pid_t process_start(const char *const *arguments, const struct process_options *options);

/* Statuses are as a shell gives them: the exit code, or 128 and the signal. */
bool process_has_ended(pid_t process, int *status);
int process_wait(pid_t process);

/* The texts stay valid until the test ends. */
struct outcome {
    int status;
    const char *output, *errors;
};

struct outcome process_run(const char *const *arguments);

#define RUN(...) process_run(WORDS(__VA_ARGS__))

/* A new path in the scratch folder, such as "log-3". */
const char *process_scratch_file(const char *purpose);

/* A growing list that always ends with NULL. It borrows its strings. Start with a zeroed struct. */
enum { WORDS_MAX = 96 };

struct words {
    const char *list[WORDS_MAX];
    int count;
};

/* `more` may be NULL. */
void words_add(struct words *words, const char *const *more);

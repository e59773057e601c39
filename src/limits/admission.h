/*
 * The limits that go by address, an IPv6 /64 counting as one, and the brake on guessing passwords.
 * Every refusal is counted and logged here. `now` is from clock_microseconds. A refusal is a
 * constant sentence for the client; NULL means go on.
 */
#pragma once

#include "config/config.h"
#include "metrics/metrics.h"
#include "net/connection.h"

struct admission;
struct event_base;

/* Who is asking. */
struct admission_client {
    enum transport transport;
    const struct address *address;
};

/* Borrows `metrics`. Nothing is limited until admission_set_limits. */
NEVER_NULL struct admission *admission_new(struct event_base *loop, struct metrics *metrics);
void admission_set_limits(struct admission *admission, const struct config_limits *limits);

/* Takes NULL. */
void admission_free(struct admission *admission);

/* A connection that is not refused holds a place until admission_leave. */
const char *admission_enter(struct admission *admission, struct admission_client client,
                            int64_t now);
void admission_leave(struct admission *admission, const struct address *address);

/* Uses up one of the address's registrations; give it back if no account came of it. */
const char *admission_register(struct admission *admission, struct admission_client client,
                               int64_t now);
void admission_undo_register(struct admission *admission, const struct address *address,
                             int64_t now);

/*
 * Ask before checking a password, and then wait `*delay` microseconds. Failures at a name only ever
 * delay, by a few seconds at most, so that a stranger cannot lock its owner out.
 */
const char *admission_log_in(struct admission *admission, struct admission_client client,
                             const char *name, int64_t now, int64_t *delay);
void admission_log_in_failed(struct admission *admission, const struct address *address,
                             const char *name, int64_t now);

/* Counts and logs a refusal that the caller decided on. In a flood, the log gets a summary. */
void admission_note_refusal(struct admission *admission, struct admission_client client,
                            enum refusal refusal);

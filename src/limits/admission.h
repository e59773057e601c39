/*
 * The limits on what one address may do, an IPv6 /64 counting as one address, and the delays that
 * slow down the guessing of passwords. A function that can refuse returns NULL to allow, or else a
 * constant sentence for the client; it has then counted and logged the refusal. Every `now` is from
 * clock_microseconds.
 */
#pragma once

#include "config/config.h"
#include "metrics/metrics.h"
#include "net/connection.h"

#include <jansson.h>

struct admission;
struct event_base;

/* The client that is allowed or refused. The transport is only for the log. */
struct admission_client {
    enum transport transport;
    const struct address *address;
};

/* Borrows `metrics`. The configurable limits are off until admission_set_limits. */
NEVER_NULL struct admission *admission_new(struct event_base *loop, struct metrics *metrics);
void admission_set_limits(struct admission *admission, const struct config_limits *limits);

/* Takes NULL. */
void admission_free(struct admission *admission);

/* A connection that is allowed counts as one of its address's sessions until admission_leave. */
const char *admission_enter(struct admission *admission, struct admission_client client,
                            int64_t now);
void admission_leave(struct admission *admission, const struct address *address);

/* For a session that has crossed an upgrade, and so cannot be refused. */
void admission_count_session(struct admission *admission, const struct address *address);

/* For an upgrade: the rates and failures that are remembered, as a new object, and back. */
json_t *admission_write(const struct admission *admission);
void admission_read(struct admission *admission, const json_t *state);

/* Uses up one of the address's registrations. Undo that if no account came of it. */
const char *admission_register(struct admission *admission, struct admission_client client,
                               int64_t now);
void admission_undo_register(struct admission *admission, const struct address *address,
                             int64_t now);

/*
 * Call before checking a password and, if allowed, wait `*delay` microseconds first. Failures from
 * an address delay it and in the end refuse it. Failures for a name only ever delay, by a few
 * seconds at most, so that a stranger cannot lock the name's owner out.
 */
const char *admission_log_in(struct admission *admission, struct admission_client client,
                             const char *name, int64_t now, int64_t *delay);
void admission_log_in_failed(struct admission *admission, const struct address *address,
                             const char *name, int64_t now);

/* Forgives the address its latest failures at that name, which were its owner's slips. */
void admission_log_in_succeeded(struct admission *admission, const struct address *address,
                                const char *name, int64_t now);

/*
 * Takes one of the address's few places in the queue of password hashes, until admission_end_hash.
 * If false, either *refusal is set, or it is NULL and the caller should ask again shortly.
 */
bool admission_begin_hash(struct admission *admission, struct admission_client client, int64_t now,
                          const char **refusal);
void admission_end_hash(struct admission *admission, const struct address *address);

/* Counts and logs a refusal that the caller decided on, such as a ban. */
void admission_note_refusal(struct admission *admission, struct admission_client client,
                            enum refusal refusal);

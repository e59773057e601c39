/*
 * How one daemon executes the next, and how that one takes over. The hand-over
 * (handover/handover.h) is in a file in memory, whose descriptor is in the environment. This adds
 * to it:
 *
 *     handover         HANDOVER_VERSION
 *     version          of the old daemon
 *     program          the path at which each new binary is looked for
 *     arguments        those of the old daemon
 *     started_as_root, state_dir
 *     descriptors      by name: "relay", the "control" socket, the "operator" who awaits the
 * answer, and the old "binary", to go back to listeners        see listeners.h failure          why
 * the new binary gave up, once the old one is back
 */
#pragma once

#include "config/config.h"

#include <jansson.h>

struct server;

#define TAKEOVER_VARIABLE "GLOAMD_HANDOVER"

/* What a check prints before its version, to show that it is a gloamd that can take over. */
#define TAKEOVER_CONSENT "ready to take over: "

/* How this process was started. */
struct takeover {
    char *const *arguments;
    char *program;
    json_t *document; /* NULL except while taking over */
};

/* Reads any hand-over, and corrects `source` by it. False, after printing why, if it cannot. */
bool takeover_init(struct takeover *takeover, char *const *arguments, struct config_source *source);
void takeover_free(struct takeover *takeover);

/* In the old daemon: a new object with the first five members above. */
json_t *takeover_begin_document(const struct server *server);

/* A file in memory that holds the document and survives an exec; -1, with errno set, on failure. */
int takeover_store(const json_t *document);

/* Executes `program`, or else the old binary. Returns only if both fail. */
void takeover_execute(const struct takeover *takeover, json_t *document);

/* For gloamd -t, when a daemon has asked: checks what only an upgrade needs, and consents in `out`.
 */
void takeover_check(const struct takeover *takeover, const struct config *config,
                    struct buffer *out, struct diagnostics *diagnostics);

/* A copy of one of `descriptors`, for the caller to own; or -1. */
int takeover_descriptor(const struct takeover *takeover, const char *name);

/* Once every part has started: brings back the sessions, and answers the operator. */
void takeover_finish(struct server *server, const char *diagnostics);

/* After a start that failed: goes back to the old binary. Returns if there is none. */
void takeover_give_up(const struct takeover *takeover, const char *diagnostics);

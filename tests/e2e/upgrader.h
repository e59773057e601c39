/* What the tests of upgrades share: a daemon whose binary they can replace, and people who type. */
#pragma once

#include "e2e/operator.h"

/* Starts the daemon on the track, from a link in the scratch folder. */
#define UPGRADER_START(...) upgrader_start(WORDS(__VA_ARGS__))
struct gloamd *upgrader_start(const char *const *settings);

/* Puts another program at the daemon's path; with NULL, none. */
void upgrader_install(const char *program);

/* The same for a shell script, in which $gloamd is the real daemon. */
void upgrader_install_script(const char *script);

/* Someone on the track, with the name or, if that is NULL, as a guest. */
struct client *upgrader_play(struct gloamd *gloamd, enum client_kind kind, const char *name);

/*
 * Runs `gloamctl upgrade`, which must exit with that status, and gives what it printed. Meanwhile
 * each of the players, a list that ends with NULL, steps to and fro without waiting for frames.
 * Each must end up one step further east, having taken exactly one turn for each key.
 */
const char *upgrader_run(struct gloamd *gloamd, int status, struct client *const *players);

/* The process ids of the relays are in `status`, oldest first. */
size_t upgrader_relay_count(void);
pid_t upgrader_relay(size_t index);

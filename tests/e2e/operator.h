/* What the tests of running a server share: bare connections, metrics and gloamctl. */
#pragma once

#include "e2e/steps.h"
#include "support/peer.h"

#include <jansson.h>

#define WITH_METRICS "metrics.listen=127.0.0.1:0"

/* Keeps a peer until the test ends. */
struct peer *operator_keep(struct peer peer);

/* As gloamd_stop, but clients and kept peers hang up, so that the daemon need not wait for them. */
void operator_stop(struct gloamd *gloamd);

/* A kept peer_connect_from. */
struct peer *operator_connect(const char *from, int port);

/* Waits for the other end to close, and gives all that it sent, with blanks for NULs. */
const char *operator_last_words(struct peer *peer);

/* Listens on a free port of 127.0.0.1, and returns the descriptor. */
int operator_listen(int *port);

/* The whole answer, valid until the next call. */
const char *operator_fetch(const struct gloamd *gloamd, const char *path);

/* `name` is without "gloamd_", and with any label. */
long operator_metric(const struct gloamd *gloamd, const char *name);

/* Runs gloamctl, which must exit with this status, and gives what it printed on either stream. */
#define CONTROL(status, ...) operator_control((status), WORDS(__VA_ARGS__))
const char *operator_control(int status, const char *const *arguments);

/* The JSON of a command that must succeed, valid until the next call. */
json_t *operator_json(const char *command);

/* Writes the track of steps.h, and returns the setting that leads to it. */
const char *operator_write_world(const char *level_name);

/* From the lobby into that track, whose level must have this name. */
void operator_play(struct client *client, const char *level_name);

/* Takes a step along it, and sees it taken. */
void operator_step(struct client *client);

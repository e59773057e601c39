/* What the tests of running a server share: gloamctl, metrics, players, and a world to edit. */
#pragma once

#include "support/client.h"
#include "support/peer.h"
#include "support/test.h"

#include <jansson.h>

#define OPERATOR_PASSWORD "first secret"
#define WITH_METRICS "metrics.listen=127.0.0.1:0"

/* Keeps a peer until the test ends. */
struct peer *operator_keep(struct peer peer);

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

/*
 * Writes the one world, "room": a corridor of this name that the hero enters at its left end.
 * Returns the setting that leads to it.
 */
const char *operator_write_world(const char *level_name);

/* New connections that are in the lobby: a guest's, and one that has just registered. */
struct client *operator_guest(const struct gloamd *gloamd, struct client_options options);
struct client *operator_player(struct gloamd *gloamd, const char *name);

/* A new connection that has typed these, and has had no answer yet. */
struct client *operator_log_in(const struct gloamd *gloamd, const char *name, const char *password);

void operator_play(struct client *client, const char *level_name);

/* The cells between the post at the corridor's left end and the hero; -1 if it is not shown. */
int operator_steps_taken(const struct client *client);

/* Takes a step to the right, and sees it taken. */
void operator_step(struct client *client);

/*
 * The scene of the tests of hostile clients: a daemon, and a well-behaved player who keeps walking
 * whenever a peer waits, and must always be answered. How fast is printed, not judged.
 */
#pragma once

#include "e2e/operator.h"
#include "support/secure_peer.h"

#define HOSTILE_LOBBY "Welcome, guest."
#define HOSTILE_LEVEL "Corridor"

/* `setting` is for -o, or NULL. */
struct gloamd *hostile_begin(const char *setting);

/*
 * Requires that descriptors and memory are back where they were and that the daemon stops cleanly.
 * Prints what was measured.
 */
void hostile_end(void);

/* Lets the player take a step if one is due, and requires the daemon's memory to be bounded. */
void hostile_meanwhile(void);

/* Starts measuring afresh, after whatever makes the daemon keep memory for good has happened once.
 */
void hostile_take_baseline(void);

/* Makes an account, and from then on allows for the memory that hashing a password takes. */
void hostile_register(const char *name);

/* The daemon's, resident and not backed by a file, in KiB; 0 under a sanitizer. */
long hostile_memory(void);

/* These have only connected. */
struct secure_peer hostile_telnet(void);
struct secure_peer hostile_ssh(void);

/* On the way to the lobby, and in a game. */
struct secure_peer hostile_visitor(bool over_ssh);
struct secure_peer hostile_player(bool over_ssh);

/* Waits until a screen of 80x24 that was fed all the client's output shows the text. */
void hostile_await(struct secure_peer *client, const char *text);

/*
 * Accounts put into a state folder before the daemon starts, numbered from 0. All have the same
 * password. Checking it is nearly free for the first `count`, so that thousands can be let in
 * before a measurement; the costly ones after those have the daemon's own hash, and no key.
 */
#pragma once

#include "net/libssh.h"

#include <event2/event.h>

#define ACCOUNT_NAME_FORMAT "load%05d"
#define ACCOUNT_PASSWORD "lantern-in-the-dark"

struct accounts {
    int count;
    ssh_key *keys;
};

/* With one true account, whose hash the costly ones get. */
void accounts_make_database(struct event_base *base, const char *folder);

/* The folder must have a database. */
struct accounts accounts_make(const char *folder, int count, int costly);
void accounts_free(struct accounts *accounts);

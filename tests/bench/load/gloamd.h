/* The real daemon with a fresh state folder full of accounts, and crowds that log in to it. */
#pragma once

#include "bench/load/accounts.h"
#include "bench/load/bench.h"
#include "bench/load/crowd.h"

struct gloamd {
    const struct bench *bench;
    struct server *server;
    struct accounts accounts;
    int accounts_used;
};

enum transport { OVER_TELNET, OVER_SSH, OVER_WEB };

#define TERMINAL_16 "xterm"
#define TERMINAL_256 "xterm-256color"

struct gloamd_options {
    const char *maps; /* NULL for the shipped worlds */
    const char *world;
    int accounts;
    int costly_accounts; /* besides those, for gloamd_password_visitors */

    /* Optional: puts more in the state folder, once the accounts are made. */
    void (*prepare)(const struct bench *bench, const char *folder, int accounts);
    bool counted; /* under callgrind. The daemon may then be of any release */
};

/* The defaults hold, but for the limits that count all players as one client on one address. */
struct gloamd *gloamd_start(const struct bench *bench, struct gloamd_options options);
void gloamd_stop(struct gloamd *gloamd);

/* An empty crowd with `accounts` to itself, whose clients log in and start a game. */
struct crowd *gloamd_players(struct gloamd *gloamd, enum transport transport, const char *terminal,
                             int accounts);

/* The same, but they log in over telnet and stay in the lobby. */
struct crowd *gloamd_lobby_sitters(struct gloamd *gloamd, int accounts);

/* Empty crowds whose clients log in and leave. */
struct crowd *gloamd_key_visitors(struct gloamd *gloamd, int accounts);
struct crowd *gloamd_password_visitors(struct gloamd *gloamd);

/* The peer: Debian's NetHack, one process on a pty for each player. */
#pragma once

#include "bench/load/crowd.h"

bool nethack_is_installed(void);

/* Starts no process: each client of nethack_role adds its own. */
struct server *nethack_server(const char *parent_folder);

extern const struct role nethack_role;

struct press nethack_play(struct client *client);

/* Counts the instructions that a server runs outside the kernel, on all its threads. */
#pragma once

#include "bench/load/server.h"

#include <stdbool.h>

bool callgrind_is_installed(void);

/* As server_launch, for a program and its configuration file. Nothing is counted yet. */
void callgrind_launch(struct server *server, const char *program, const char *configuration);

void callgrind_start(const struct server *server);

/* Returns the count since the start, and writes the profile to a file. */
int64_t callgrind_finish(const struct server *server, const char *profile);

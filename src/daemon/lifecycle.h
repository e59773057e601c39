/* Starts the parts of the server in order, runs the loop, and stops them without losing a game. */
#pragma once

#include "daemon/operator_files.h"

/* Makes the signals that the daemon handles wait until it is ready for them. Call first of all. */
void lifecycle_hold_signals(void);

/* Serves until SIGTERM or SIGINT, and returns the exit status. Takes over `files`. */
int lifecycle_run(const struct config_source *source, struct operator_files *files);

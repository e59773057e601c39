/* Starts the parts of the server in order, runs the loop, and stops them without losing a game. */
#pragma once

#include "daemon/setup.h"

/* Serves until SIGTERM or SIGINT, and returns the exit status. Empties the setup. */
int lifecycle_run(const struct config_source *source, struct setup *setup);

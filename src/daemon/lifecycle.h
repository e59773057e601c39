/* The daemon's life, from the first listener to the last save. */
#pragma once

#include "daemon/operator_files.h"

struct takeover;

/*
 * Serves until told to stop, and returns the exit status. Takes over the contents of `files`. Call
 * service_hold_signals before loading them, so that a signal meanwhile waits for its handler.
 */
int lifecycle_run(const struct config_source *source, struct operator_files *files,
                  struct takeover *takeover);

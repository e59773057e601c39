/* Saves of the depths for the benchmark's accounts, spread evenly over all its levels. */
#pragma once

#include "bench/load/bench.h"

/* For gloamd_options.prepare. */
void saved_games_make(const struct bench *bench, const char *folder, int count);

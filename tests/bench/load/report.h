/* The benchmark's output: a figure a line, beside what it is held against. */
#pragma once

#include "base/memory.h"
#include "bench/load/crowd.h"

void report_heading(const char *format, ...) PRINTF_LIKE(1, 2);
void report_figure(const char *what, double value, const char *unit);

/* A figure with a target, which is met at or below `limit`. */
void report_limit(const char *what, double value, const char *unit, double limit);

/* A figure as a ratio to another. A `limit` of 0 is no target; a `peer` of 0 was not measured. */
void report_ratio(const char *what, double value, const char *unit, const char *peer_name,
                  double peer, double limit);

void report_play(const char *who, const struct figures *figures);

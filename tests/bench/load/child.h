/* Processes that the benchmark starts and measures. They end with it, however it ends. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

/* Runs a program with its standard streams on `descriptor`, and nothing but `environment`. */
pid_t child_start(const char *const *arguments, const char *const *environment, int descriptor);
void child_stop(pid_t child);

/* Time on a processor so far, user and kernel, of all its threads. */
int64_t child_cpu_nanoseconds(pid_t child);

/* Proportional set size: a page shared by several processes is divided among them. 0 once it has
 * ended. */
int64_t child_memory_kib(pid_t child);

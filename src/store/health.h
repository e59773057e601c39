/*
 * Private to store/: whether the store counts as failing. One failed write makes it so. From then
 * on a timer calls for a trial write (probe.h) every second, until one works.
 */
#pragma once

#include <stdbool.h>

struct store;

/* Logs a fault, unless the store is already known to be failing or the log has just had it. */
void health_note_fault(struct store *store, const char *fault, bool in_write);

void health_note_probe(struct store *store, bool worked);

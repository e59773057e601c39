/*
 * Private to store/: whether the store counts as failing. One failed write makes it so. From then
 * on a timer calls for a trial write (probe.h) every second, until one works. Damage to
 * the database is another matter: no trial can show that it has gone, so it stays reported.
 */
#pragma once

#include <stdbool.h>

struct store;

/* Logs a fault, unless the store is already known to be failing or the log has just had it. */
void health_note_fault(struct store *store, const char *fault, bool in_write);

/* Logs that the database is corrupt, the first time only. */
void health_note_damage(struct store *store, const char *fault);

void health_note_probe(struct store *store, bool worked);

/*
 * Private to store/: group commit, on the database worker. The steps that are waiting when the
 * worker wakes form a batch, which costs one sync of the disk. Its first write opens a transaction;
 * each write has a savepoint, so that it can fail alone; and the end of the batch commits. If the
 * transaction is lost, every write of the batch fails.
 */
#pragma once

#include "store/operation.h"

/* Runs the operation's current step, a read or a write, and sets its status. */
void transaction_run_step(struct operation *operation);

/* The worker's callback for the end of a batch. `context` is the store. */
void transaction_end(void *context, struct job *first);

/* Brings the numbers of figures.h up to date. Needed at the start; each commit does it too. */
void transaction_read_figures(struct store *store);

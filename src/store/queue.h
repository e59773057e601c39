/* Private to store/: takes an operation from worker to worker, step by step, and then answers. */
#pragma once

#include "store/operation.h"

/*
 * Starts an operation, which from here on belongs to the queue and is freed after its answer. If a
 * worker has no room for a step, the answer is STORE_BUSY.
 */
void queue_submit(struct operation *operation);

/* In place of queue_submit: has the operation answered with STORE_BUSY. */
void queue_refuse(struct operation *operation);

/* Gives the STORE_BUSY answers that are due, oldest first. */
void queue_answer_refused(struct store *store);

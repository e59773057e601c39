/*
 * A thread that runs slow jobs in order, away from the loop, and reports back on the loop.
 * Every function here is for the loop's thread.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct event_base;
struct worker;

/* The first member of the caller's own struct, which stays the caller's. */
struct job {
    void (*run)(struct job *job);  /* on the worker's thread */
    void (*done)(struct job *job); /* afterwards on the loop; may free the job */
    struct job *next;
};

/*
 * Optional. The jobs that were waiting together all run before this call, and none is reported
 * before it returns: so one commit can serve them all. `first` leads to the others by `next`.
 */
struct worker_batch {
    void (*end)(void *context, struct job *first);
    void *context;
};

struct worker_options {
    const char *name; /* for the thread, at most 15 bytes */
    size_t capacity;  /* jobs submitted and not yet reported */
    bool background;  /* yields the processor to the loop */
    struct worker_batch batch;
};

/* NULL, with errno set, if the thread or its descriptor cannot be made. */
struct worker *worker_start(struct event_base *loop, const struct worker_options *options);

/* False if the queue is full; then neither function of the job is called. */
bool worker_submit(struct worker *worker, struct job *job);

/* Blocks until every job, and any that their `done` submits, has been reported. */
void worker_drain(struct worker *worker);

/* Drains, then ends the thread and frees the worker. Takes NULL. */
void worker_stop(struct worker *worker);

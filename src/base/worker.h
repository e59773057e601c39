/*
 * A thread that runs slow jobs in order, away from the loop, and reports back on the loop.
 * Every function here is for the loop's thread.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct event_base;
struct worker;

/* Make this the first member of a struct that holds the job's data. The caller owns that struct. */
struct job {
    void (*run)(struct job *job);  /* on the worker's thread */
    void (*done)(struct job *job); /* afterwards on the loop; may free the job */
    struct job *next;
};

/*
 * Optional. If `end` is set, the worker runs all the jobs that are waiting, calls `end` on its own
 * thread, and only then reports them: so one commit can serve them all. `first` heads their list.
 */
struct worker_batch {
    void (*end)(void *context, struct job *first);
    void *context;
};

struct worker_options {
    const char *name; /* for the thread, at most 15 bytes */
    size_t capacity;  /* the most jobs that may be submitted and not yet reported */
    bool background;  /* runs at a lower priority than the loop */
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

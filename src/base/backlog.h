/*
 * Work that waits for its turn on the loop. A pass of the loop first serves the sockets, and then
 * runs tasks until LOOP_SLICE is used up, so no amount of tasks holds up a key for long. Every pass
 * runs at least one, and the lanes take turns, so no task waits for ever.
 */
#pragma once

#include <sys/queue.h>

struct event_base;
struct backlog;

/* Each lane is first come, first served. */
enum lane {
    LANE_PROMPT, /* somebody is waiting to see it; it need not queue behind the other lane */
    LANE_BULK,
    LANE_COUNT
};

/* The caller owns it, sets the first two fields and zeroes the rest. */
struct task {
    void (*run)(void *context); /* may add the task again, or free it */
    void *context;
    TAILQ_ENTRY(task) in_lane;
    struct task_list *waits_in; /* NULL unless it is waiting */
};

struct backlog *backlog_new(struct event_base *loop);

/* No task may be waiting. Takes NULL. */
void backlog_free(struct backlog *backlog);

/* A task that is waiting already keeps its place, unless this moves it to LANE_PROMPT. */
void backlog_add(struct backlog *backlog, struct task *task, enum lane lane);

/* Does nothing to a task that is not waiting. */
void backlog_remove(struct task *task);

#include "base/backlog.h"

#include "base/clock.h"
#include "base/loop.h"
#include "base/memory.h"

#include <assert.h>
#include <event2/event.h>
#include <stdlib.h>

TAILQ_HEAD(task_list, task);

struct backlog {
    struct task_list lanes[LANE_COUNT];
    enum lane last_served;
    struct event *timer;
};

/* The head of the next lane that has one, or NULL. */
static struct task *next_task(struct backlog *backlog)
{
    for (int i = 0; i < LANE_COUNT; i++) {
        backlog->last_served = (backlog->last_served + 1) % LANE_COUNT;
        if (!TAILQ_EMPTY(&backlog->lanes[backlog->last_served]))
            return TAILQ_FIRST(&backlog->lanes[backlog->last_served]);
    }
    return NULL;
}

/* Setting a timer that is due would put it off to the next pass, and so perhaps in every pass. */
static void plan_slice(struct backlog *backlog)
{
    if (!evtimer_pending(backlog->timer, NULL))
        evtimer_add(backlog->timer, &(struct timeval){0});
}

static void run_slice(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct backlog *backlog = context;
    int64_t end = clock_microseconds() + LOOP_SLICE;
    for (struct task *task; (task = next_task(backlog)) != NULL;) {
        backlog_remove(task);
        task->run(task->context);
        if (clock_microseconds() >= end) {
            plan_slice(backlog);
            return;
        }
    }
}

struct backlog *backlog_new(struct event_base *loop)
{
    struct backlog *backlog = xcalloc(1, sizeof *backlog);
    for (int lane = 0; lane < LANE_COUNT; lane++)
        TAILQ_INIT(&backlog->lanes[lane]);
    backlog->last_served = LANE_BULK;
    backlog->timer = evtimer_new(loop, run_slice, backlog);
    return backlog;
}

void backlog_free(struct backlog *backlog)
{
    if (backlog == NULL)
        return;
    assert(next_task(backlog) == NULL);
    event_free(backlog->timer);
    free(backlog);
}

void backlog_add(struct backlog *backlog, struct task *task, enum lane lane)
{
    struct task_list *list = &backlog->lanes[lane];
    if (task->waits_in == list || (task->waits_in != NULL && lane != LANE_PROMPT))
        return;
    backlog_remove(task);
    task->waits_in = list;
    TAILQ_INSERT_TAIL(list, task, in_lane);
    plan_slice(backlog);
}

void backlog_remove(struct task *task)
{
    if (task->waits_in != NULL)
        TAILQ_REMOVE(task->waits_in, task, in_lane);
    task->waits_in = NULL;
}

#include "base/clock.h"
#include "base/loop.h"
#include "base/worker.h"
#include "support/test.h"

#include <event2/event.h>
#include <pthread.h>

enum { CAPACITY = 50 };

struct numbered_job {
    struct job job;
    int ran_as, reported_as;
    bool committed;
    pthread_t thread;
};

static struct numbered_job jobs[CAPACITY + 1];
static int run_count, report_count;

static void run(struct job *job)
{
    ((struct numbered_job *)job)->ran_as = run_count++;
    ((struct numbered_job *)job)->thread = pthread_self();
}

static void commit(void *context, struct job *first)
{
    (void)context;
    for (struct job *job = first; job != NULL; job = job->next)
        ((struct numbered_job *)job)->committed = true;
}

static void done(struct job *job)
{
    ck_assert(((struct numbered_job *)job)->committed);
    ((struct numbered_job *)job)->reported_as = report_count++;
}

TEST(jobs_run_elsewhere_in_order_and_are_reported_after_their_batch)
{
    struct event_base *loop = event_base_new();
    struct worker_options options = {.name = "test", .capacity = CAPACITY, .batch.end = commit};
    struct worker *worker = worker_start(loop, &options);
    for (int i = 0; i <= CAPACITY; i++) {
        jobs[i].job = (struct job){.run = run, .done = done};
        ck_assert(worker_submit(worker, &jobs[i].job) == (i < CAPACITY));
    }
    while (report_count < CAPACITY)
        event_base_loop(loop, EVLOOP_ONCE);

    for (int i = 0; i < CAPACITY; i++) {
        ck_assert(jobs[i].ran_as == i && jobs[i].reported_as == i);
        ck_assert(!pthread_equal(jobs[i].thread, pthread_self()));
    }
    ck_assert(worker_submit(worker, &jobs[CAPACITY].job));
    worker_stop(worker);
    ck_assert_int_eq(report_count, CAPACITY + 1);
    event_base_free(loop);
}

static void done_slowly(struct job *job)
{
    done(job);
    for (int64_t end = clock_microseconds() + LOOP_SLICE; clock_microseconds() <= end;)
        continue;
}

TEST(slow_reports_are_spread_over_passes_of_the_loop)
{
    struct event_base *loop = event_base_new();
    struct worker_options options = {.name = "test", .capacity = CAPACITY, .batch.end = commit};
    struct worker *worker = worker_start(loop, &options);
    report_count = 0;
    for (int i = 0; i < CAPACITY; i++) {
        jobs[i].job = (struct job){.run = run, .done = done_slowly};
        ck_assert(worker_submit(worker, &jobs[i].job));
    }
    for (int passes = 1; report_count < CAPACITY; passes++) {
        event_base_loop(loop, EVLOOP_ONCE);
        ck_assert_int_le(report_count, passes);
    }
    for (int i = 0; i < CAPACITY; i++)
        ck_assert_int_eq(jobs[i].reported_as, i);
    worker_stop(worker);
    event_base_free(loop);
}

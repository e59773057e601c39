#include "base/worker.h"

#include "base/clock.h"
#include "base/loop.h"
#include "base/memory.h"

#include <assert.h>
#include <errno.h>
#include <event2/event.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

enum { BACKGROUND_NICENESS = 10 };

struct queue {
    struct job *first, *last;
};

struct worker {
    struct worker_options options;
    pthread_t thread;
    int wakeup; /* an eventfd, by which the thread wakes the loop */
    struct event *wakeup_event;
    size_t pending;         /* jobs submitted and not yet reported */
    struct queue reporting; /* the loop's own: finished, with `done` not yet called */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t job_waiting, job_finished;
    struct queue waiting, finished;
    bool stopping;
};

static void queue_join(struct queue *queue, struct queue more)
{
    if (more.first == NULL)
        return;
    *(queue->first != NULL ? &queue->last->next : &queue->first) = more.first;
    queue->last = more.last;
}

/* Takes the first job, or all of them. */
static struct queue queue_take(struct queue *queue, bool all)
{
    struct queue taken = {queue->first, all ? queue->last : queue->first};
    if (taken.first != NULL) {
        queue->first = taken.last->next;
        taken.last->next = NULL;
    }
    return taken;
}

/* Waits for the next job or batch. Gives an empty queue once the worker is stopping. */
static struct queue await_jobs(struct worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    while (worker->waiting.first == NULL && !worker->stopping)
        pthread_cond_wait(&worker->job_waiting, &worker->lock);
    struct queue jobs = queue_take(&worker->waiting, worker->options.batch.end != NULL);
    pthread_mutex_unlock(&worker->lock);
    return jobs;
}

static void run_jobs(struct worker *worker, struct queue jobs)
{
    const struct worker_batch *batch = &worker->options.batch;
    for (struct job *job = jobs.first; job != NULL; job = job->next)
        job->run(job);
    if (batch->end != NULL)
        batch->end(batch->context, jobs.first);

    pthread_mutex_lock(&worker->lock);
    queue_join(&worker->finished, jobs);
    pthread_cond_signal(&worker->job_finished);
    pthread_mutex_unlock(&worker->lock);
    eventfd_write(worker->wakeup, 1);
}

static void *thread_main(void *context)
{
    struct worker *worker = context;
    pthread_setname_np(pthread_self(), worker->options.name);
    if (worker->options.background)
        setpriority(PRIO_PROCESS, (id_t)gettid(), BACKGROUND_NICENESS);
    for (struct queue jobs; (jobs = await_jobs(worker)).first != NULL;)
        run_jobs(worker, jobs);
    return NULL;
}

/* Calls `done` for one slice of the loop at most, and leaves the rest for the next pass. */
static void report_finished(struct worker *worker, bool wait)
{
    pthread_mutex_lock(&worker->lock);
    while (wait && worker->finished.first == NULL && worker->reporting.first == NULL)
        pthread_cond_wait(&worker->job_finished, &worker->lock);
    queue_join(&worker->reporting, queue_take(&worker->finished, true));
    pthread_mutex_unlock(&worker->lock);

    int64_t end = clock_microseconds() + LOOP_SLICE;
    for (struct job *job; (job = queue_take(&worker->reporting, false).first) != NULL;) {
        assert(worker->pending > 0);
        worker->pending--;
        job->done(job);
        if (worker->reporting.first != NULL && clock_microseconds() >= end) {
            eventfd_write(worker->wakeup, 1);
            return;
        }
    }
}

static void on_wakeup(evutil_socket_t wakeup, short what, void *context)
{
    (void)what;
    eventfd_t count;
    eventfd_read(wakeup, &count);
    report_finished(context, false);
}

/* Signals are the loop's business, so the thread starts with all of them blocked. */
static int start_thread(struct worker *worker)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&worker->thread, NULL, thread_main, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

static void free_worker(struct worker *worker)
{
    if (worker->wakeup_event != NULL)
        event_free(worker->wakeup_event);
    close(worker->wakeup);
    free(worker);
}

struct worker *worker_start(struct event_base *loop, const struct worker_options *options)
{
    int wakeup = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (wakeup < 0)
        return NULL;
    struct worker *worker = xmalloc(sizeof *worker);
    *worker = (struct worker){
        .options = *options,
        .wakeup = wakeup,
        .wakeup_event = event_new(loop, wakeup, EV_READ | EV_PERSIST, on_wakeup, worker),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .job_waiting = PTHREAD_COND_INITIALIZER,
        .job_finished = PTHREAD_COND_INITIALIZER,
    };
    bool listening = worker->wakeup_event != NULL && event_add(worker->wakeup_event, NULL) == 0;
    int error = listening ? start_thread(worker) : ENOMEM;
    if (error == 0)
        return worker;
    free_worker(worker);
    errno = error;
    return NULL;
}

bool worker_submit(struct worker *worker, struct job *job)
{
    assert(job->run != NULL && job->done != NULL);
    if (worker->pending >= worker->options.capacity)
        return false;
    worker->pending++;
    job->next = NULL;
    pthread_mutex_lock(&worker->lock);
    queue_join(&worker->waiting, (struct queue){job, job});
    pthread_mutex_unlock(&worker->lock);
    pthread_cond_signal(&worker->job_waiting);
    return true;
}

void worker_drain(struct worker *worker)
{
    while (worker->pending > 0)
        report_finished(worker, true);
}

void worker_stop(struct worker *worker)
{
    if (worker == NULL)
        return;
    worker_drain(worker);
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_signal(&worker->job_waiting);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    free_worker(worker);
}

#include "bench/load/schedule.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>

struct schedule {
    struct event *timer;
    int64_t start;
    int64_t done;
    double per_second;
    schedule_act *act;
    void *data;
};

static int64_t next_due(const struct schedule *schedule)
{
    return schedule->start +
           (int64_t)((double)schedule->done * MICROSECONDS_PER_SECOND / schedule->per_second);
}

static void catch_up(evutil_socket_t unused, short what, void *data)
{
    struct schedule *schedule = data;
    int64_t now = clock_microseconds();
    (void)unused, (void)what;

    for (; next_due(schedule) <= now; schedule->done++)
        schedule->act(schedule->data, schedule->done, next_due(schedule));
    struct timeval wait = clock_timeval(next_due(schedule) - now);
    evtimer_add(schedule->timer, &wait);
}

struct schedule *schedule_start(struct event_base *base, double per_second, schedule_act *act,
                                void *data)
{
    struct schedule *schedule = xmalloc(sizeof *schedule);
    *schedule = (struct schedule){.timer = evtimer_new(base, catch_up, schedule),
                                  .start = clock_microseconds(),
                                  .per_second = per_second,
                                  .act = act,
                                  .data = data};
    event_active(schedule->timer, EV_TIMEOUT, 0);
    return schedule;
}

void schedule_stop(struct schedule *schedule)
{
    event_free(schedule->timer);
    free(schedule);
}

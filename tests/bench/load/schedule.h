/*
 * Does something at a fixed rate, whatever became of the last time. After a delay it catches up,
 * and each act learns when it was due, so a stall shows in the latency instead of thinning the
 * load.
 */
#pragma once

#include <event2/event.h>
#include <stdint.h>

typedef void schedule_act(void *data, int64_t index, int64_t due);

struct schedule *schedule_start(struct event_base *base, double per_second, schedule_act *act,
                                void *data);
void schedule_stop(struct schedule *schedule);

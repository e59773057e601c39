#include "session/schedule.h"

#include "base/clock.h"

#include <event2/event.h>

enum {
    CELLS_PER_KEY = 1000, /* redrawing this many cells costs as much as a key */
    CROWD_DELAY = 15000,  /* microseconds, in which more changes can join the same frame */
    CROWD_SPACING = 100,  /* microseconds, several times what a frame takes */
};

static void on_wake(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct session *session = context;
    session->wake_at = 0;
    backlog_add(session->shared->backlog, &session->turn, session->wake_lane);
}

void schedule_init(struct session *session, void (*take_turn)(void *session))
{
    session->turn = (struct task){.run = take_turn, .context = session};
    session->wake = evtimer_new(session->shared->loop, on_wake, session);
}

void schedule_turn(struct session *session, enum lane lane, int64_t microseconds)
{
    if (microseconds <= 0) {
        backlog_add(session->shared->backlog, &session->turn, lane);
        return;
    }
    int64_t when = clock_microseconds() + microseconds;
    if (session->wake_at != 0 && session->wake_at <= when)
        return;
    session->wake_at = when;
    session->wake_lane = lane;
    struct timeval delay = clock_timeval(microseconds);
    evtimer_add(session->wake, &delay);
}

void schedule_wake(struct session *session, int64_t microseconds)
{
    schedule_turn(session, LANE_PROMPT, microseconds);
}

void schedule_frame(struct session *session)
{
    session->needs_frame = true;
    schedule_wake(session, 0);
}

void schedule_bulk_frame(struct session *session)
{
    session->needs_frame = true;
    schedule_turn(session, LANE_BULK, 0);
}

void schedule_staggered_frame(struct session *session, size_t position)
{
    /* A frame that was held back has no turn coming, and needs another. */
    if (session->needs_frame && (session->wake_at != 0 || session->turn.waits_in != NULL))
        return;
    session->needs_frame = true;
    schedule_turn(session, LANE_BULK, CROWD_DELAY + (int64_t)position * CROWD_SPACING);
}

void schedule_full_frame(struct session *session)
{
    display_invalidate(&session->display);
    session_charge_keys(session, session->screen.width * session->screen.height / CELLS_PER_KEY);
}

#include "session/schedule.h"

#include "base/clock.h"

#include <event2/event.h>

enum {
    CELLS_PER_KEY = 1000, /* redrawing this many cells costs as much as a key */
    CROWD_DELAY = 15000,  /* microseconds, in which more changes can join the same frame */
    CROWD_SPACING = 100,  /* microseconds, several times what a frame takes */
};

void schedule_wake_at(struct session *session, int64_t when, int64_t now)
{
    if (session->wake_at != 0 && session->wake_at <= when)
        return;
    session->wake_at = when;
    struct timeval delay = clock_timeval(when - now);
    evtimer_add(session->wake, &delay);
}

void schedule_wake(struct session *session, int64_t microseconds)
{
    int64_t now = clock_microseconds();
    schedule_wake_at(session, now + microseconds, now);
}

void schedule_frame(struct session *session)
{
    session->needs_frame = true;
    schedule_wake(session, 0);
}

void schedule_staggered_frame(struct session *session, size_t position)
{
    /* A frame that was held back has no wake-up, and needs another. */
    if (session->needs_frame && session->wake_at != 0)
        return;
    session->needs_frame = true;
    schedule_wake(session, CROWD_DELAY + (int64_t)position * CROWD_SPACING);
}

void schedule_full_frame(struct session *session)
{
    display_invalidate(&session->display);
    session_charge_keys(session, session->screen.width * session->screen.height / CELLS_PER_KEY);
}

#include "session/planned_stop.h"

#include "session/sessions.h"

#include <stdlib.h>

static char *stop_notice(const struct session_shared *shared)
{
    char *left = countdown_describe(&shared->stop);
    char *notice = xasprintf("The server stops in %s. %s", left,
                             *shared->stop_reason != '\0' ? shared->stop_reason
                                                          : "Only the games of accounts are kept.");
    free(left);
    return notice;
}

static void announce_stop(struct session_shared *shared)
{
    char *notice = stop_notice(shared);
    sessions_announce(shared, notice);
    free(notice);
}

void planned_stop_set(struct session_shared *shared, int seconds, const char *reason)
{
    free(shared->stop_reason);
    shared->stop_reason = xstrdup(reason);
    shared->stop = countdown_start(seconds);
    announce_stop(shared);
}

bool planned_stop_cancel(struct session_shared *shared)
{
    if (shared->stop.due == 0)
        return false;
    shared->stop = (struct countdown){0};
    sessions_announce(shared, "The stop is called off.");
    return true;
}

void planned_stop_greet(struct session *session)
{
    if (session->shared->stop.due == 0)
        return;
    char *notice = stop_notice(session->shared);
    player_notify(&session->player, notice);
    free(notice);
}

bool planned_stop_tick(struct session_shared *shared)
{
    if (shared->stop.due == 0)
        return false;
    if (countdown_left(&shared->stop) == 0)
        return true;
    if (countdown_take_turn(&shared->stop))
        announce_stop(shared);
    return false;
}

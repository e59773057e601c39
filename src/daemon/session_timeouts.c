/* Closes the sessions that have been idle for longer than the limits allow. */
#include "daemon/session.h"

#include "base/clock.h"
#include "daemon/live_game.h"

static bool has_outstayed(const struct session *session, int seconds, int64_t now)
{
    /* A watcher is idle only when the game is too. */
    int64_t active_at = session->active_at;
    if (session->watching != NULL && session->watching->session->active_at > active_at)
        active_at = session->watching->session->active_at;
    return seconds > 0 && now - active_at >= (int64_t)seconds * MICROSECONDS_PER_SECOND;
}

static void enforce_timeouts(struct session *session, const struct config_limits *limits,
                             int64_t now)
{
    if (!session->has_typed && has_outstayed(session, limits->login_timeout, now)) {
        session_close(session, "login timeout", "No key was pressed in time.");
    } else if (session->playing == NULL && session->watching == NULL) {
        if (has_outstayed(session, limits->lobby_timeout, now))
            session_close(session, "lobby timeout", "You were idle for too long in the lobby.");
    } else if (has_outstayed(session, limits->idle_timeout, now)) {
        session_close(session, "idle timeout", "You were idle for too long.");
    }
}

void session_enforce_timeouts(struct server *server)
{
    int64_t now = clock_microseconds();
    for (struct session *session = TAILQ_FIRST(&server->sessions), *next; session != NULL;
         session = next) {
        next = TAILQ_NEXT(session, in_server);
        enforce_timeouts(session, &server->setup.config.limits, now);
    }
}

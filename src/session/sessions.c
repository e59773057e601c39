#include "session/sessions.h"

#include "base/clock.h"
#include "base/text.h"
#include "live/seating.h"
#include "session/hash_queue.h"
#include "session/schedule.h"
#include "session/session_close.h"
#include "session/session_game.h"
#include "session/social/publisher.h"

static bool has_idled_for(const struct session *session, int seconds, int64_t now)
{
    /* A watcher is idle only when the game is too. */
    int64_t active_at = session->active_at;
    if (session->watching != NULL && session_game_player(session->watching)->active_at > active_at)
        active_at = session_game_player(session->watching)->active_at;
    return seconds > 0 && now - active_at >= (int64_t)seconds * MICROSECONDS_PER_SECOND;
}

static void enforce_timeouts(struct session *session, const struct config_limits *limits,
                             int64_t now)
{
    if (!session->has_typed && has_idled_for(session, limits->login_timeout, now)) {
        session_close(session, "login timeout", "No key was pressed in time.");
    } else if (session->playing == NULL && session->watching == NULL) {
        if (has_idled_for(session, limits->lobby_timeout, now))
            session_close(session, "lobby timeout", "You were idle for too long in the lobby.");
    } else if (has_idled_for(session, limits->idle_timeout, now)) {
        session_close(session, "idle timeout", "You were idle for too long.");
    }
}

void sessions_enforce_timeouts(struct session_shared *shared)
{
    int64_t now = clock_microseconds();
    for (struct session *session = TAILQ_FIRST(&shared->open), *next; session != NULL;
         session = next) {
        next = TAILQ_NEXT(session, in_open);
        enforce_timeouts(session, &shared->config->limits, now);
    }
}

void sessions_pause(struct session_shared *shared, bool paused)
{
    shared->paused = paused;
    if (paused)
        return;
    struct session *session;
    TAILQ_FOREACH (session, &shared->open, in_open) {
        session->typing.was_held = session->input_held;
        schedule_wake(session, 0);
    }
    hash_queue_serve(shared);
}

size_t sessions_announce(struct session_shared *shared, const char *text)
{
    size_t told = 0;
    struct session *session;
    TAILQ_FOREACH (session, &shared->open, in_open) {
        if (session->state != SESSION_SCREEN)
            continue;
        player_notify(&session->player, text);
        schedule_staggered_frame(session, told++);
    }
    return told;
}

size_t sessions_close_matching(struct session_shared *shared, const char *target,
                               const char *reason, const char *farewell)
{
    struct network network;
    bool by_network = network_parse(target, &network);
    size_t count = 0;
    for (struct session *next = TAILQ_FIRST(&shared->open); next != NULL;) {
        struct session *session = next;
        next = TAILQ_NEXT(session, in_open);
        if (by_network ? network_contains(&network, &session->address)
                       : text_equal_nocase(target, session->name)) {
            session_close(session, reason, farewell);
            count++;
        }
    }
    return count;
}

void sessions_rename(struct session_shared *shared, const char *name, const char *new_name)
{
    struct session *session;
    TAILQ_FOREACH (session, &shared->open, in_open) {
        if (text_equal_nocase(session->name, name)) {
            session_game_end_recording(session); /* the next frame begins another */
            text_copy(session->name, sizeof session->name, new_name);
        }
        if (session->state == SESSION_SCREEN && player_rename(&session->player, name, new_name))
            schedule_frame(session);
    }
    recorder_rename(shared->recorder, name, new_name);
    news_rename(&shared->publisher.news, name, new_name);
    seating_rename(shared->live, name, new_name);
    publisher_note_change(shared);
}

void sessions_claim_account(struct session *session)
{
    struct session *other = session_account_holder(session);
    if (other != NULL && other != session &&
        (other->playing != NULL || other->pending.request.kind == REQUEST_PLAY))
        session_close(other, "taken over",
                      "Your account has logged in from elsewhere, and the game was taken over.");
    table_put(&session->shared->players, &session->account, sizeof session->account, session);
}

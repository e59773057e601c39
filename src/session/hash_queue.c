#include "session/hash_queue.h"

#include "base/clock.h"
#include "session/pending.h"
#include "session/schedule.h"

enum {
    /* Several addresses' shares, so that one address cannot keep the others waiting. */
    HASHES_AT_ONCE = 16,

    /*
     * What a hash takes from the key budget. Right passwords are never delayed, so without this one
     * session could keep the only hashing thread busy.
     */
    KEYS_PER_HASH = 200
};

static bool has_room(const struct session_shared *shared)
{
    return shared->hashes < HASHES_AT_ONCE && !shared->paused;
}

/* Takes the session out of the line, unless it has to go on waiting. */
static void try_to_start(struct session *session, int64_t now)
{
    struct session_shared *shared = session->shared;
    const char *refusal = NULL;
    bool starts =
        session->state != SESSION_CLOSED &&
        admission_begin_hash(shared->admission, session_admission_client(session), now, &refusal);
    if (!starts && refusal == NULL && session->state != SESSION_CLOSED)
        return;

    TAILQ_REMOVE(&shared->hash_queue, session, in_hash_queue);
    if (starts) {
        shared->hashes++;
        if (session->pending.told_place)
            player_hint(&session->player, "%s", "");
        session_charge_keys(session, KEYS_PER_HASH);
        session->pending.in_turn(session);
    } else if (refusal != NULL) {
        pending_refuse(session, "%s", refusal);
    } else {
        pending_end(session);
    }
}

void hash_queue_serve(struct session_shared *shared)
{
    /* A step may leave at once. The walk that is under way then fills its place. */
    if (shared->serving_hashes)
        return;
    shared->serving_hashes = true;
    int64_t now = clock_microseconds();
    for (struct session *session = TAILQ_FIRST(&shared->hash_queue), *next;
         session != NULL && has_room(shared); session = next) {
        next = TAILQ_NEXT(session, in_hash_queue);
        try_to_start(session, now);
    }
    shared->serving_hashes = false;
}

void hash_queue_join(struct session *session, pending_step *step)
{
    session->pending.in_turn = step;
    TAILQ_INSERT_TAIL(&session->shared->hash_queue, session, in_hash_queue);
    /* Those ahead have been tried since the last hash ended. */
    if (has_room(session->shared))
        try_to_start(session, clock_microseconds());
}

void hash_queue_leave(const struct session *session)
{
    session->shared->hashes--;
    admission_end_hash(session->shared->admission, &session->address);
    hash_queue_serve(session->shared);
}

void hash_queue_tell_places(struct session_shared *shared)
{
    size_t place = 0;
    struct session *session;
    TAILQ_FOREACH (session, &shared->hash_queue, in_hash_queue) {
        if (session->state != SESSION_SCREEN)
            continue;
        player_hint(&session->player, "Please wait: you are number %zu in line.", place + 1);
        session->pending.told_place = true;
        schedule_staggered_frame(session, place++);
    }
}

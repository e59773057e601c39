#include "session/pending.h"

#include "base/clock.h"
#include "session/schedule.h"

#include <assert.h>
#include <string.h>

void pending_begin(struct session *session)
{
    if (!session->pending.open)
        session_charge_keys(session, REQUEST_COST);
    session->pending.open = true;
}

void pending_defer(struct session *session, pending_step *step, int64_t microseconds)
{
    assert(session->pending.open);
    session->pending.next = step;
    session->pending.due = clock_microseconds() + microseconds;
    schedule_wake(session, microseconds);
}

void pending_run_due(struct session *session, int64_t now)
{
    pending_step *step = session->pending.next;
    if (step != NULL && session->pending.due <= now) {
        session->pending.next = NULL;
        step(session);
    }
}

bool pending_end(struct session *session)
{
    free(session->pending.refusal);
    explicit_bzero(&session->pending, sizeof session->pending);
    schedule_frame(session);
    return session->state != SESSION_CLOSED;
}

bool pending_abandoned(struct session *session)
{
    return session->state == SESSION_CLOSED && !pending_end(session);
}

static void give_refusal(struct session *session)
{
    char *reason = session->pending.refusal;
    session->pending.refusal = NULL;
    pending_answer(session, STORE_OK, (struct answer){.refusal = reason});
    free(reason);
}

void pending_refuse(struct session *session, const char *format, ...)
{
    if (pending_abandoned(session))
        return;
    struct buffer reason = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&reason, format, arguments);
    va_end(arguments);

    assert(session->pending.refusal == NULL);
    session->pending.refusal = buffer_take(&reason);
    pending_defer(session, give_refusal, 0);
}

bool pending_answer(struct session *session, enum store_status status, struct answer answer)
{
    if (status != STORE_OK) {
        pending_refuse(session, "That did not work: %s.", store_status_text(status));
        return false;
    }
    answer.kind = session->pending.request.kind;
    answer.asker = session->pending.request.asker;
    if (!pending_end(session))
        return false;
    player_answer(&session->player, &answer);
    return true;
}

bool pending_accept(struct session *session, enum store_status status)
{
    return pending_answer(session, status, (struct answer){0});
}

#include "session/request.h"

#include "base/clock.h"
#include "base/memory.h"
#include "session/schedule.h"

#include <string.h>

struct request *request_begin(struct session *session)
{
    if (!session->request.open)
        session_charge_keys(session, REQUEST_COST);
    session->request.open = true;
    return &session->request;
}

struct request *request_defer(struct session *session, request_step *step, int64_t microseconds)
{
    struct request *request = request_begin(session);
    request->next = step;
    request->due = clock_microseconds() + microseconds;
    schedule_wake(session, microseconds);
    return request;
}

static void give_refusal(struct session *session)
{
    char *reason = session->request.text;
    session->request.text = NULL;
    if (request_end(session))
        player_refused(&session->player, reason);
    free(reason);
}

void request_refuse(struct session *session, const char *format, ...)
{
    if (request_abandoned(session))
        return;
    struct buffer reason = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&reason, format, arguments);
    va_end(arguments);

    struct request *request = request_defer(session, give_refusal, 0);
    free_secret(request->text);
    request->text = buffer_take(&reason);
}

bool request_end(struct session *session)
{
    struct request *request = &session->request;
    free_secret(request->secret);
    free_secret(request->text);
    *request = (struct request){0};
    schedule_frame(session);
    return session->state != SESSION_CLOSED;
}

bool request_end_with(struct session *session, enum store_status status)
{
    if (status == STORE_OK)
        return request_end(session);
    request_refuse(session, "That did not work: %s.", store_status_text(status));
    return false;
}

bool request_abandoned(struct session *session)
{
    return session->state == SESSION_CLOSED && !request_end(session);
}

void request_run_due(struct session *session, int64_t now)
{
    request_step *step = session->request.next;
    if (step != NULL && session->request.due <= now) {
        session->request.next = NULL;
        step(session);
    }
}

#include "session/rejoin/remembering.h"

#include "session/pending.h"
#include "session/rejoin/page_state.h"
#include "session/session_close.h"
#include "store/account/logins.h"

static void on_remembered(void *context, enum store_status status, int64_t login,
                          const char *ticket)
{
    struct session *session = context;
    if (!pending_end(session))
        return;
    session->rejoin.login = login;
    if (status == STORE_OK)
        page_state_tell(session, json_pack("{ss}", "ticket", ticket));
    else
        player_notify(&session->player, "Your log-in cannot be remembered just now.");
}

void remembering_begin(struct session *session)
{
    if (session->scene == NULL)
        return;
    pending_begin(session);
    logins_add(session->shared->store, session->account, on_remembered, session);
}

static void on_forgotten(void *context, enum store_status status)
{
    struct session *session = context;
    if (!pending_accept(session, status))
        return;
    page_state_tell(session, json_pack("{ss}", "ticket", ""));
    for (struct session *other = TAILQ_FIRST(&session->shared->open), *next; other != NULL;
         other = next) {
        next = TAILQ_NEXT(other, in_open);
        if (other == session ||
            (other->rejoin.login != 0 && other->rejoin.login == session->rejoin.login))
            session_close(other, "logged out", "You have logged out.");
    }
}

void remembering_end(struct session *session)
{
    logins_remove(session->shared->store, session->rejoin.login, on_forgotten, session);
}

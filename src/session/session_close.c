#include "session/session_close.h"

#include "base/text.h"
#include "live/saver.h"
#include "session/pending.h"
#include "session/rejoin/awaiting.h"
#include "session/rejoin/guest_keeping.h"
#include "session/rejoin/page_state.h"
#include "session/schedule.h"
#include "session/session_game.h"
#include "session/social/publisher.h"

static const char *describe_save(const struct session *session)
{
    const struct live_game *live = session->playing;
    if (live == NULL || live->account == 0 || session->account == 0)
        return "";
    return saver_is_safe(live) ? " Your game is kept." : " Your last moves are not saved.";
}

static void say_farewell(struct session *session, const char *farewell)
{
    struct buffer text = {0};
    session_game_end_recording(session); /* while the display still knows its modes */
    display_restore(&session->display, &text);
    if (farewell != NULL) {
        text_add_escaped(&text, farewell);
        buffer_printf(&text, "%s\r\n", describe_save(session));
        if (guest_keeping_applies(session) && !store_health(session->shared->store).failing)
            buffer_printf(&text, "For an hour, J in the lobby resumes your game, with %s\r\n",
                          guest_keeping_code(session));
    }
    if (text.length > 0)
        connection_write(session->connection, text.data, text.length);
    buffer_free(&text);
}

/* When it is the server that goes, the page comes back by itself. */
static void say_farewell_to_browser(struct session *session, const char *farewell)
{
    struct buffer text = {0};
    text_add_escaped(&text, farewell != NULL ? farewell : "");
    buffer_add_text(&text, describe_save(session));
    page_state_tell(session, json_pack("{s{ss sb}}", "farewell", "text", buffer_text(&text),
                                       "reconnect", session->shared->stopping));
    buffer_free(&text);
}

static void unlist(struct session *session)
{
    struct session_shared *shared = session->shared;
    session_release_account(session);
    publisher_drop_reader(session);
    admission_leave(shared->admission, &session->address);
    TAILQ_REMOVE(&shared->open, session, in_open);
    if (!session->has_typed)
        TAILQ_REMOVE(&shared->never_typed, session, in_never_typed);
    shared->open_count--;
    shared->closed_count++;
}

void session_hang_up(struct session *session, const char *farewell, int status)
{
    if (session->scene != NULL)
        say_farewell_to_browser(session, farewell);
    else if (session->state != SESSION_HANDSHAKE || status != EXIT_SUCCESS)
        say_farewell(session, farewell);
    connection_close(session->connection, status);
    session->connection = NULL;
}

void session_close_with_status(struct session *session, const char *reason, const char *farewell,
                               int status)
{
    if (session->state == SESSION_CLOSED)
        return;
    if (session->connection != NULL)
        session_hang_up(session, farewell, status);
    guest_keeping_drop(session);
    awaiting_end(session);
    session_game_leave(session);
    unlist(session);
    session->state = SESSION_CLOSED;
    session_log_omissions(session);
    session_log(session, "closed: %s", reason);
    if (session->pending.next != NULL)
        pending_end(session);
    schedule_wake(session, 0);
}

void session_close(struct session *session, const char *reason, const char *farewell)
{
    session_close_with_status(session, reason, farewell, EXIT_SUCCESS);
}

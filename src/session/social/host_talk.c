/* A line for the lobby. */
#include "session/host.h"

#include "session/pending.h"
#include "session/social/publisher.h"
#include "session/social/talk.h"

static void say_in_lobby(struct session *session)
{
    const char *text = session->pending.request.send_line.text;
    const char *refusal = talk_admit(session, TALK_LOBBY, text);
    if (refusal != NULL) {
        pending_refuse(session, "%s", refusal);
        return;
    }
    publisher_add_talk(session, text);
    pending_accept(session, STORE_OK);
}

void host_talk(struct session *session)
{
    pending_defer(session, say_in_lobby, 0);
}

#include "session/rejoin/awaiting.h"

#include "session/schedule.h"

#include <string.h>

void awaiting_begin(struct session *session, const char *mark)
{
    struct game_mark *awaited = &session->rejoin.awaited;
    awaiting_end(session);
    text_copy(awaited->text, sizeof awaited->text, mark);
    if (awaited->text[0] != '\0')
        TAILQ_INSERT_TAIL(&session->shared->awaiting, session, rejoin.in_awaiting);
}

void awaiting_end(struct session *session)
{
    if (session->rejoin.awaited.text[0] != '\0')
        TAILQ_REMOVE(&session->shared->awaiting, session, rejoin.in_awaiting);
    session->rejoin.awaited.text[0] = '\0';
}

void awaiting_release(struct session_shared *shared, struct live_game *live,
                      void (*watch)(struct session *session, struct live_game *live))
{
    struct game_mark mark = game_mark_of(live);
    size_t position = 0;
    for (struct session *session = TAILQ_FIRST(&shared->awaiting), *next; session != NULL;
         session = next) {
        next = TAILQ_NEXT(session, rejoin.in_awaiting);
        if (strcmp(session->rejoin.awaited.text, mark.text) != 0)
            continue;
        awaiting_end(session);
        player_hint(&session->player, "%s", "");
        watch(session, live);
        schedule_staggered_frame(session, position++);
    }
}

/* The list of live games, joining one as a watcher, and speaking to its player. */
#include "session/host.h"

#include "session/pending.h"
#include "session/schedule.h"
#include "session/session_game.h"
#include "session/social/talk.h"

enum { LONGEST_PAGE = 100 };

/* Where the page starts: at the one that the request names, unless it asks for a certain game. */
static size_t find_page(const struct session *session)
{
    const struct request *request = &session->pending.request;
    size_t index = 0;
    const struct live_game *live;
    TAILQ_FOREACH (live, &session->shared->live->games, in_games) {
        if (request->list_live_games.game == 0 || !session_game_is_watchable(live))
            continue;
        if (live->id == request->list_live_games.game)
            return index - index % request->list_live_games.count;
        index++;
    }
    return request->list_live_games.first;
}

static void show_live_games(struct session *session)
{
    size_t first = find_page(session);
    size_t wanted = session->pending.request.list_live_games.count;
    struct live_game_entry entries[LONGEST_PAGE];
    size_t count = 0, total = 0;
    const struct live_game *live;
    TAILQ_FOREACH (live, &session->shared->live->games, in_games) {
        if (session_game_is_watchable(live) && total++ >= first && count < wanted &&
            count < LONGEST_PAGE)
            entries[count++] = session_game_describe(live);
    }
    pending_answer(session, STORE_OK,
                   (struct answer){.live_games = {entries, count, total, first}});
}

void host_list_live_games(struct session *session)
{
    pending_defer(session, show_live_games, 0);
}

static void start_watching(struct session *session)
{
    struct live_game *live;
    TAILQ_FOREACH (live, &session->shared->live->games, in_games) {
        if (live->id == session->pending.request.watch.game)
            break;
    }
    if (live == NULL || !session_game_is_watchable(live)) {
        pending_refuse(session, "That game can no longer be watched.");
        return;
    }
    pending_accept(session, STORE_OK);
    session_game_watch(session, live);
}

void host_watch(struct session *session)
{
    session_game_leave(session);
    pending_defer(session, start_watching, 0);
}

static void deliver_line(struct session *session)
{
    struct live_game *live = session->watching;
    const char *text = session->pending.request.send_line.text;
    const char *refusal = NULL;
    if (live == NULL) {
        pending_refuse(session, "The player has gone.");
    } else if (player_has_option(&session_game_player(live)->player, OPTION_MUTED)) {
        pending_refuse(session, "%s has muted watchers.", live->player->name);
    } else if ((refusal = talk_admit(session, TALK_WATCHING, text)) != NULL) {
        pending_refuse(session, "%s", refusal);
    } else {
        for (struct member *player = NULL;
             (player = live_game_next_player(live, player)) != NULL;) {
            struct session *hearer = player->owner;
            player_hear_watcher(&hearer->player, session->name, text);
            schedule_frame(hearer);
        }
        pending_accept(session, STORE_OK);
    }
}

void host_send_line(struct session *session)
{
    pending_defer(session, deliver_line, 0);
}

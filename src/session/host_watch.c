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
    for (const struct session *player = NULL;
         request->list_live_games.game != 0 &&
         (player = session_game_next_watchable(session->shared, player)) != NULL;) {
        if (player->playing->id == request->list_live_games.game)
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
    for (const struct session *player = NULL;
         (player = session_game_next_watchable(session->shared, player)) != NULL;) {
        if (total++ >= first && count < wanted && count < LONGEST_PAGE)
            entries[count++] = session_game_describe(player);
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
    session->member.follows = session->pending.request.watch.seat;
    pending_accept(session, STORE_OK);
    session_game_watch(session, live);
}

void host_watch(struct session *session)
{
    session_game_leave(session);
    pending_defer(session, start_watching, 0);
}

static bool listens_to_watchers(const struct member *player)
{
    return !player_has_option(&((const struct session *)player->owner)->player, OPTION_MUTED);
}

static void deliver_line(struct session *session)
{
    struct live_game *live = session->watching;
    const char *text = session->pending.request.send_line.text;
    if (live == NULL) {
        pending_refuse(session, "The player has gone.");
        return;
    }
    const struct member *player = live_game_next_player(live, NULL);
    while (player != NULL && !listens_to_watchers(player))
        player = live_game_next_player(live, player);
    if (player == NULL) {
        pending_refuse(session, "%s has muted watchers.", live->player->name);
        return;
    }
    const char *refusal = talk_admit(session, TALK_WATCHING, text);
    if (refusal != NULL) {
        pending_refuse(session, "%s", refusal);
        return;
    }
    for (; player != NULL; player = live_game_next_player(live, player)) {
        struct session *hearer = player->owner;
        if (listens_to_watchers(player))
            player_hear_watcher(&hearer->player, session->name, text);
        schedule_frame(hearer);
    }
    pending_accept(session, STORE_OK);
}

void host_send_line(struct session *session)
{
    pending_defer(session, deliver_line, 0);
}

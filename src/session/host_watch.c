/* The list of live games, joining one as a watcher, and speaking to its player. */
#include "session/host.h"

#include "base/clock.h"
#include "session/pending.h"
#include "session/schedule.h"
#include "session/session_game.h"

enum {
    LONGEST_PAGE = 100,
    LINE_INTERVAL = 5 * MICROSECONDS_PER_SECOND, /* for each watcher */
    /* For all watchers of a game, so that reconnecting gains little. */
    CROWD_LINE_INTERVAL = MICROSECONDS_PER_SECOND,
    CROWD_LINE_BURST = 3,
};

static void show_live_games(struct session *session)
{
    size_t first = session->pending.request.list_live_games.first;
    size_t wanted = session->pending.request.list_live_games.count;
    struct live_game_entry entries[LONGEST_PAGE];
    size_t count = 0, total = 0;
    const struct live_game *live;
    TAILQ_FOREACH (live, &session->shared->live->games, in_games) {
        if (session_game_is_watchable(live) && total++ >= first && count < wanted &&
            count < LONGEST_PAGE)
            entries[count++] = session_game_describe(live);
    }
    pending_answer(session, STORE_OK, (struct answer){.live_games = {entries, count, total}});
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

static bool take_turn_to_speak(struct session *watcher, struct live_game *live)
{
    int64_t now = clock_microseconds();
    return rate_limit_credit(&watcher->lines, LINE_INTERVAL, now) == LINE_INTERVAL &&
           rate_limit_take(&live->watcher_lines, CROWD_LINE_INTERVAL,
                           CROWD_LINE_BURST * CROWD_LINE_INTERVAL, now) &&
           rate_limit_take(&watcher->lines, LINE_INTERVAL, LINE_INTERVAL, now);
}

static void deliver_line(struct session *session)
{
    struct live_game *live = session->watching;
    if (live == NULL) {
        pending_refuse(session, "The player has gone.");
    } else if (player_has_option(&session_game_player(live)->player, OPTION_MUTED)) {
        pending_refuse(session, "%s has muted watchers.", live->player->name);
    } else if (!take_turn_to_speak(session, live)) {
        pending_refuse(session, "Not so fast: wait a few seconds between lines.");
    } else {
        player_hear_watcher(&session_game_player(live)->player, session->name,
                            session->pending.request.send_line.text);
        schedule_frame(session_game_player(live));
        pending_accept(session, STORE_OK);
    }
}

void host_send_line(struct session *session)
{
    pending_defer(session, deliver_line, 0);
}

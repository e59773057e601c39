/* The list of live games, joining one as a watcher, and speaking to its player. */
#include "session/host.h"

#include "base/clock.h"
#include "session/request.h"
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
    size_t first = session->request.page_start;
    size_t wanted = session->request.page_length;
    struct live_game_entry entries[LONGEST_PAGE];
    size_t count = 0, total = 0;
    const struct live_game *live;
    TAILQ_FOREACH (live, &session->shared->live->games, in_games) {
        if (session_game_is_watchable(live) && total++ >= first && count < wanted)
            entries[count++] = session_game_describe(live);
    }
    request_end(session);
    player_show_live_games(&session->player, entries, count, total);
}

void host_list_live_games(void *context, size_t first, size_t count)
{
    struct request *request = request_defer(context, show_live_games, 0);
    request->page_start = first;
    request->page_length = count < LONGEST_PAGE ? count : LONGEST_PAGE;
}

static void start_watching(struct session *session)
{
    struct live_game *live;
    TAILQ_FOREACH (live, &session->shared->live->games, in_games) {
        if (live->id == session->request.game_to_watch)
            break;
    }
    if (live == NULL || !session_game_is_watchable(live)) {
        request_refuse(session, "That game can no longer be watched.");
        return;
    }
    request_end(session);
    session_game_watch(session, live);
}

void host_watch(void *context, uint64_t live_game)
{
    session_game_leave(context);
    request_defer(context, start_watching, 0)->game_to_watch = live_game;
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
        request_refuse(session, "The player has gone.");
    } else if (player_has_option(&session_game_player(live)->player, OPTION_MUTED)) {
        request_refuse(session, "%s has muted watchers.", live->player->name);
    } else if (!take_turn_to_speak(session, live)) {
        request_refuse(session, "Not so fast: wait a few seconds between lines.");
    } else {
        player_hear_watcher(&session_game_player(live)->player, session->name,
                            session->request.text);
        schedule_frame(session_game_player(live));
        request_end(session);
        player_accepted(&session->player);
    }
}

void host_send_line(void *context, const char *line)
{
    request_defer(context, deliver_line, 0)->text = xstrdup(line);
}

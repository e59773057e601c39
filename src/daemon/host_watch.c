/* The list of live games, joining one as a watcher, and speaking to its player. */
#include "daemon/host.h"

#include "base/clock.h"
#include "daemon/live_game.h"
#include "daemon/pump.h"
#include "daemon/session.h"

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
    TAILQ_FOREACH (live, &session->server->games, in_server) {
        if (live_game_is_open(live) && total++ >= first && count < wanted)
            entries[count++] = live_game_describe(live);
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
    TAILQ_FOREACH (live, &session->server->games, in_server) {
        if (live->id == session->request.game_to_watch)
            break;
    }
    if (live == NULL || !live_game_is_open(live)) {
        request_refuse(session, "That game can no longer be watched.");
        return;
    }
    request_end(session);
    live_game_add_watcher(live, session);
    session_log_routine(session, "watching name=%s", live->session->name);
    player_enter_watching(&session->player, live->game, live->session->name);
}

void host_watch(void *context, uint64_t live_game)
{
    session_leave_game(context);
    request_defer(context, start_watching, 0)->game_to_watch = live_game;
}

static bool take_turn_to_speak(struct session *watcher, struct live_game *live)
{
    int64_t now = clock_microseconds();
    int64_t rested = now - (CROWD_LINE_BURST - 1) * CROWD_LINE_INTERVAL;
    if (watcher->next_line_at > now || live->next_line_at > now)
        return false;
    watcher->next_line_at = now + LINE_INTERVAL;
    live->next_line_at =
        (live->next_line_at > rested ? live->next_line_at : rested) + CROWD_LINE_INTERVAL;
    return true;
}

static void deliver_line(struct session *session)
{
    struct live_game *live = session->watching;
    if (live == NULL) {
        request_refuse(session, "The player has gone.");
    } else if (player_has_option(&live->session->player, OPTION_MUTED)) {
        request_refuse(session, "%s has muted watchers.", live->session->name);
    } else if (!take_turn_to_speak(session, live)) {
        request_refuse(session, "Not so fast: wait a few seconds between lines.");
    } else {
        player_hear_watcher(&live->session->player, session->name, session->request.text);
        pump_redraw(live->session);
        request_end(session);
        player_accepted(&session->player);
    }
}

void host_send_line(void *context, const char *line)
{
    request_defer(context, deliver_line, 0)->text = xstrdup(line);
}

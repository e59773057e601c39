#include "session/session_browser.h"

#include "base/clock.h"
#include "base/text.h"
#include "live/seating.h"
#include "session/host.h"
#include "session/rejoin/awaiting.h"
#include "session/schedule.h"
#include "session/session_close.h"
#include "session/session_game.h"

#include <string.h>

struct live_game *session_browser_find_game(const struct session_shared *shared, const char *name)
{
    struct live_game *live;
    TAILQ_FOREACH (live, &shared->live->games, in_games)
        for (const struct member *player = NULL;
             (player = live_game_next_player(live, player)) != NULL;)
            if ((text_equal_nocase(player->name, name) || game_mark_matches(live, name)) &&
                session_game_is_watchable(live))
                return live;
    return NULL;
}

static void watch(struct session *session, char *name)
{
    if (session_stranger_refusal(session) != NULL)
        return;
    struct live_game *live = session_browser_find_game(session->shared, name);
    if (live == NULL) {
        player_hint(&session->player, "That player has no game to watch just now.");
        return;
    }
    /* Following the link counts as a key, or a watcher would be dropped for typing none. */
    session_note_key(session, clock_microseconds());
    for (const struct member *player = NULL;
         (player = live_game_next_player(live, player)) != NULL;)
        if (text_equal_nocase(player->name, name))
            session->member.follows = player->hero->seat.number;
    session_game_watch(session, live);
}

static void watch_again(struct session *session, char *mark)
{
    session_note_key(session, clock_microseconds());
    if (session_browser_find_game(session->shared, mark) != NULL) {
        watch(session, mark);
        return;
    }
    awaiting_begin(session, mark);
    player_hint(&session->player, "The player is away. You will watch again if they return.");
}

static void join(struct session *session, char *code)
{
    text_copy(session->invitation, sizeof session->invitation, code);
}

/* No screen asks, so a refusal shows as a hint in the lobby. */
static void ask(struct session *session, const struct request *request)
{
    session_note_key(session, clock_microseconds());
    session_host.request(session, request);
}

static void play_again(struct session *session, char *world)
{
    struct request request = {.kind = REQUEST_PLAY, .play.only_resumes = true};
    REQUEST_SET(request.play.world, world);
    if (session->account != 0)
        ask(session, &request);
    else
        player_hint(&session->player, "Log in to go on with your game.");
}

static void resume_as_guest(struct session *session, char *code)
{
    struct request request = {.kind = REQUEST_JOIN};
    REQUEST_SET(request.join.code, code);
    ask(session, &request);
}

/* The guest's last connection may be long dead, and still hold the seat. */
static void sit_again(struct session *session, char *words)
{
    const char *own_code = strsep(&words, "/");
    char *party_code = strsep(&words, "/");
    long long seat;
    if (words == NULL || !text_to_number(words, 0, PARTY_MAX - 1, &seat))
        return;
    const struct live_game *live = seating_find_code(session->shared->live, party_code);
    const struct member *member = live != NULL ? live->party->members[seat] : NULL;
    struct session *holder = member != NULL ? member->owner : NULL;
    if (holder != NULL && strcmp(holder->rejoin.code.text, own_code) == 0)
        session_close(holder, "taken over", "Your game was resumed from elsewhere.");
    session->rejoin.seat = (int)seat + 1;
    resume_as_guest(session, party_code);
}

static const struct route {
    const char *start;
    void (*follow)(struct session *session, char *rest);
    bool is_for_guests; /* the game goes on as a guest's, even if another tab has logged in */
} routes[] = {
    {"/watch/", watch, false},     {"/watching/", watch_again, false}, {"/join/", join, false},
    {"/play/", play_again, false}, {"/guest/", resume_as_guest, true}, {"/seat/", sit_again, true},
};

static const struct route *find_route(const char *text)
{
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++)
        if (strncmp(text, route->start, strlen(route->start)) == 0)
            return route;
    return NULL;
}

void session_browser_start(struct session *session, const char *route, const char *cookie)
{
    const struct route *found = find_route(route);
    session->rejoin.route = xstrdup(route);
    session->rejoin.under_way = true;
    if (cookie != NULL && session_passwords_allowed(session) &&
        (found == NULL || !found->is_for_guests))
        host_identify_by_cookie(session, cookie);
    else
        schedule_frame(session);
}

void session_browser_go_on(struct session *session)
{
    struct rejoin *rejoin = &session->rejoin;
    if (!rejoin->under_way || session->state != SESSION_SCREEN || session->pending.open)
        return;
    char *text = rejoin->route;
    const struct route *route = text != NULL ? find_route(text) : NULL;
    rejoin->route = NULL;
    rejoin->seat = 0;
    if (route != NULL)
        route->follow(session, text + strlen(route->start));
    rejoin->under_way = session->pending.open;
    free(text);
}

#include "session/session_browser.h"

#include "base/clock.h"
#include "base/text.h"
#include "session/session_game.h"

#include <string.h>

struct live_game *session_browser_find_game(const struct session_shared *shared, const char *name)
{
    struct live_game *live;
    TAILQ_FOREACH (live, &shared->live->games, in_games)
        for (const struct member *player = NULL;
             (player = live_game_next_player(live, player)) != NULL;)
            if (text_equal_nocase(player->name, name) && session_game_is_watchable(live))
                return live;
    return NULL;
}

static void watch(struct session *session, const char *name)
{
    struct live_game *live = session_browser_find_game(session->shared, name);
    if (live == NULL) {
        player_hint(&session->player, "That player has no game to watch just now.");
        return;
    }
    /* Following the link counts as a key, or a watcher would be dropped for typing none. */
    session_note_key(session, clock_microseconds());
    session_game_watch(session, live);
}

static void join(struct session *session, const char *code)
{
    text_copy(session->invitation, sizeof session->invitation, code);
}

void session_browser_follow_route(struct session *session, const char *route)
{
    static const struct {
        const char *start;
        void (*follow)(struct session *session, const char *rest);
    } routes[] = {{"/watch/", watch}, {"/join/", join}};

    for (size_t i = 0; i < COUNT_OF(routes); i++)
        if (strncmp(route, routes[i].start, strlen(routes[i].start)) == 0)
            routes[i].follow(session, route + strlen(routes[i].start));
}

void session_browser_tell(struct session *session, json_t *members)
{
    struct buffer message = {0};
    scene_add_state(members, &message);
    connection_write(session->connection, message.data, message.length);
    buffer_free(&message);
}

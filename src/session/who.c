#include "session/who.h"

#include "base/long_list.h"
#include "session/session_game.h"

#include <event2/event.h>
#include <jansson.h>

struct who {
    struct event_base *loop;
    bool as_json;
    struct long_list games; /* of struct live_game_entry */
    struct buffer text;
    who_done *done;
    void *context;
};

static void print_game(void *context, const void *row, size_t index)
{
    struct who *who = context;
    const struct live_game_entry *game = row;
    if (!who->as_json) {
        buffer_printf(&who->text, "%-16s %-12s %4ds %8d  %s\n", game->name, game->world,
                      game->idle_seconds, game->watchers, game->level);
        return;
    }
    json_t *json =
        json_pack("{ss ss ss si si}", "name", game->name, "world", game->world, "level",
                  game->level, "idle_seconds", game->idle_seconds, "watchers", game->watchers);
    char *text = json_dumps(json, JSON_ENSURE_ASCII);
    buffer_printf(&who->text, "%s%s", index > 0 ? ", " : "", text != NULL ? text : "null");
    free(text);
    json_decref(json);
}

/* With no time at all, libevent would run the next part in this same pass. */
static const struct timeval next_pass = {.tv_usec = 1};

static void print_some_games(evutil_socket_t unused, short what, void *context)
{
    (void)unused, (void)what;
    struct who *who = context;
    if (long_list_print_some(&who->games, print_game, who)) {
        event_base_once(who->loop, -1, EV_TIMEOUT, print_some_games, who, &next_pass);
        return;
    }
    buffer_add_text(&who->text, who->as_json ? "]}" : "");
    who->done(who->context, buffer_text(&who->text));
    buffer_free(&who->text);
    long_list_free(&who->games);
    free(who);
}

void who_report(struct session_shared *shared, bool as_json, who_done *done, void *context)
{
    struct who *who = xmalloc(sizeof *who);
    *who = (struct who){.loop = shared->loop, .as_json = as_json, .done = done, .context = context};
    for (const struct session *player = NULL;
         (player = session_game_next_watchable(shared, player)) != NULL;) {
        struct live_game_entry *game = long_list_add(&who->games, sizeof *game);
        *game = session_game_describe(player);
        game->name = long_list_copy_text(&who->games, game->name);
        game->world = long_list_copy_text(&who->games, live_game_slot(player->playing));
        game->level = long_list_copy_text(&who->games, game->level);
    }
    if (as_json)
        buffer_add_text(&who->text, "{\"games\": [");
    else
        buffer_printf(&who->text, "%-16s %-12s %5s %8s  %s\n", "NAME", "WORLD", "IDLE", "WATCHERS",
                      "LEVEL");
    event_base_once(who->loop, -1, EV_TIMEOUT, print_some_games, who, &next_pass);
}

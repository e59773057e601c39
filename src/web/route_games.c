/* The plain page of the games that can be watched, and of what has lately happened. */
#include "web/route.h"

#include "base/clock.h"
#include "session/rejoin/game_mark.h"
#include "session/session_game.h"
#include "web/html.h"
#include "web/report_html.h"

enum { GAMES_SHOWN = 100, EVENTS_SHOWN = 20 };

static void add_game(struct buffer *out, const struct session *player)
{
    struct live_game_entry game = session_game_describe(player);
    html_add(out, "\n<tr><td>");
    report_html_names(out, game.name);
    html_add(out,
             "<td class=more>%s<td>%s<td class=\"number more\">%lld s"
             "<td class=\"number more\">%lld<td>",
             game.world, game.level, (long long)game.idle_seconds, (long long)game.watchers);
    /* All guests have one name. */
    html_add_link(out, "watch/",
                  player->account != 0 ? game.name : game_mark_of(player->playing).text, "Watch");
}

static void add_games(struct buffer *out, const struct session_shared *shared)
{
    static const char *const headings[] = {"Player",     "~World", "Level", "#~Idle",
                                           "#~Watchers", "Game",   NULL};
    long long count = 0;
    for (const struct session *player = NULL;
         (player = session_game_next_watchable(shared, player)) != NULL;) {
        if (count++ == 0)
            html_begin_table(out, headings);
        if (count <= GAMES_SHOWN)
            add_game(out, player);
    }
    if (count == 0)
        html_add(out, "<p>Nobody is playing. <a href=\"./\">Light a lantern.</a></p>\n");
    else
        html_end_table(out);
    if (count > GAMES_SHOWN)
        html_add(out, "<p><a href=\"./\">The lobby</a> lists %lld more.</p>\n",
                 count - GAMES_SHOWN);
}

static void add_events(struct buffer *out, const struct news *news)
{
    int shown = 0;
    for (size_t i = news->events.count; i-- > 0 && shown < EVENTS_SHOWN;) {
        const struct news_item *event = &news->events.items[i];
        if (event->hidden)
            continue;
        if (shown++ == 0)
            html_add(out, "<h2>Lately</h2>\n");
        html_add(out, "<p class=event><span class=dim>%s</span> ",
                 clock_format(event->time, "%R UTC").text);
        report_html_names(out, event->name);
        if (event->score != 0)
            html_add(out, " <a href=\"game/%lld\" class=\"%s\">%s</a></p>\n",
                     (long long)event->score, event->kind == NEWS_WIN ? "won" : "fate",
                     event->text);
        else
            html_add(out, " %s</p>\n", event->text);
    }
}

void route_games(const struct visit *visit)
{
    html_begin(visit, "Live games");
    add_games(&visit->response->body, visit->web->sessions);
    add_events(&visit->response->body, &visit->web->sessions->publisher.news);
    html_end(visit);
}

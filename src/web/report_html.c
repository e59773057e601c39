#include "web/report_html.h"

#include "base/clock.h"
#include "report/report_text.h"
#include "session/session_browser.h"
#include "web/html.h"
#include "world/world.h"

#include <stdlib.h>
#include <string.h>

/* In a party, a guest has the number of the seat. */
static bool is_guest(const char *name)
{
    size_t length = strlen(session_guest_name);
    return strncmp(name, session_guest_name, length) == 0 &&
           name[length + strspn(name + length, "1234")] == '\0';
}

void report_html_names(struct buffer *out, const char *names)
{
    char *copy = xstrdup(names);
    for (char *rest = copy, *name; (name = strsep(&rest, ",")) != NULL;) {
        name = text_trim(name);
        if (is_guest(name) || strcmp(name, "?") == 0)
            html_add(out, "%s", name);
        else
            html_add_link(out, "player/", name, name);
        html_add(out, "%s", rest != NULL ? ", " : "");
    }
    free(copy);
}

static void add_world_link(const struct visit *visit, const char *id)
{
    const struct world *world = world_list_find(visit->web->sessions->worlds, id);
    html_add_link(&visit->response->body, "scores/", id, world != NULL ? world->name : id);
}

static void add_board_link(struct buffer *out, const char *world, const char *board,
                           const char *text)
{
    html_add(out, "<a href=\"scores/");
    html_add_segment(out, world);
    html_add(out, "/%s\">%s</a>\n", board, text);
}

static void add_contest(struct buffer *out, const json_t *answer)
{
    struct buffer line = {0};
    report_text_contest(json_object_get(answer, "contest"), "", &line);
    if (line.length > 0)
        html_add(out, "<p class=notice>%s</p>\n", buffer_text(&line));
    buffer_free(&line);
}

void report_html_worlds(const struct visit *visit, const json_t *answer)
{
    struct buffer *out = &visit->response->body;
    size_t i;
    const json_t *world;
    html_begin(visit, "Scores");
    json_array_foreach (json_object_get(answer, "worlds"), i, world) {
        html_add(out, "<section><h2>");
        html_add_link(out, "scores/", report_text_of(world, "id"), report_text_of(world, "name"));
        html_add(out, "</h2>\n<p>%s</p>\n", report_text_of(world, "description"));
        add_contest(out, world);
        html_add(out, "<p class=dim>Games on the board: %lld", report_number_of(world, "field"));
        const struct world *loaded =
            world_list_find(visit->web->sessions->worlds, report_text_of(world, "id"));
        if (loaded != NULL && loaded->party.id != NULL) {
            html_add(out, ". ");
            html_add_link(out, "scores/", loaded->party.id, "Parties have their own");
        }
        html_add(out, ".</p></section>\n");
    }
    html_end(visit);
}

/* The cells of a game's row, after those that say whose it is. */
#define GAME_HEADINGS "#Points", "#~Depth", "#~Turns", "Fate", "~Ended"

static void add_game_cells(struct buffer *out, const json_t *game)
{
    html_add(out,
             "<td class=number>%lld<td class=\"number more\">%lld<td class=\"number more\">%lld"
             "<td><a href=\"game/%lld\" class=\"%s\">%s%s</a><td class=\"date more\">%s",
             report_number_of(game, "points"), report_number_of(game, "depth"),
             report_number_of(game, "turns"), report_number_of(game, "id"),
             json_is_true(json_object_get(game, "won")) ? "won" : "fate",
             report_text_of(game, "cause"),
             report_number_of(game, "retries") > 0 ? " (retried)" : "",
             clock_date(report_number_of(game, "ended")).text);
}

static void add_other_boards(struct buffer *out, const json_t *answer)
{
    const char *world = report_text_of(answer, "world");
    int64_t day;
    size_t i;
    const json_t *board;
    html_add(out, "<nav aria-label=\"Other boards\">\n");
    if (clock_parse(report_text_of(answer, "day"), &day)) {
        add_board_link(out, world, clock_date(day - SECONDS_PER_DAY).text, "The day before");
        if (day / SECONDS_PER_DAY < clock_today())
            add_board_link(out, world, clock_date(day + SECONDS_PER_DAY).text, "The day after");
    }
    json_array_foreach (json_object_get(answer, "boards"), i, board)
        if (!json_equal(board, json_object_get(answer, "board")))
            add_board_link(out, world, json_string_value(board), json_string_value(board));
    html_add(out, "</nav>\n");
}

void report_html_scores(const struct visit *visit, const json_t *answer)
{
    static const char *const headings[] = {"#Rank", "Player", GAME_HEADINGS, NULL};
    struct buffer *out = &visit->response->body;
    const json_t *scores = json_object_get(answer, "scores");
    size_t i;
    const json_t *game;
    html_begin(visit, report_text_of(answer, "title"));
    add_contest(out, answer);
    if (*report_text_of(answer, "seed") != '\0')
        html_add(out, "<p class=dim>Seed: %s</p>\n", report_text_of(answer, "seed"));
    if (json_array_size(scores) == 0) {
        html_add(out, "<p>No game has been finished. <a href=\"./\">Be the first.</a></p>\n");
    } else {
        html_begin_table(out, headings);
        json_array_foreach (scores, i, game) {
            html_add(out, "\n<tr><td class=\"number dim\">%lld<td>",
                     report_number_of(game, "rank"));
            report_html_names(out, report_text_of(game, "name"));
            add_game_cells(out, game);
        }
        html_end_table(out);
    }
    add_other_boards(out, answer);
    html_end(visit);
}

static void add_figure(struct buffer *out, const char *label, const json_t *object, const char *key)
{
    html_add(out, "<div><dt>%s<dd>%lld</div>\n", label, report_number_of(object, key));
}

static void add_world_record(const struct visit *visit, const json_t *world)
{
    struct buffer *out = &visit->response->body;
    const json_t *best = json_object_get(world, "best");
    const json_t *wins = json_object_get(world, "win_streak");
    const json_t *days = json_object_get(world, "daily_streak");
    html_add(out, "<section><h2>");
    add_world_link(visit, report_text_of(world, "world"));
    html_add(out, "</h2>\n<dl><div><dt>Best<dd><a href=\"game/%lld\">%lld</a></div>\n",
             report_number_of(best, "id"), report_number_of(best, "points"));
    add_figure(out, "Games", world, "games");
    add_figure(out, "Wins", world, "wins");
    add_figure(out, "Deepest", world, "deepest");
    if (report_number_of(wins, "longest") > 1)
        add_figure(out, "Most wins in a row", wins, "longest");
    if (report_number_of(days, "longest") > 1)
        add_figure(out, "Most days in a row", days, "longest");
    html_add(out, "</dl></section>\n");
}

void report_html_player(const struct visit *visit, const json_t *answer)
{
    static const char *const headings[] = {"World", GAME_HEADINGS, NULL};
    struct buffer *out = &visit->response->body;
    const char *name = report_text_of(answer, "name");
    const json_t *games = json_object_get(answer, "games");
    size_t i;
    const json_t *item;
    html_begin(visit, name);
    html_add(out, "<p class=dim>Here since %s. ",
             clock_date(report_number_of(answer, "registered")).text);
    if (session_browser_find_game(visit->web->sessions, name) != NULL)
        html_add_link(out, "watch/", name, "Playing now: watch.");
    html_add(out, "</p>\n");
    json_array_foreach (json_object_get(answer, "worlds"), i, item)
        add_world_record(visit, item);
    if (json_array_size(games) == 0) {
        html_add(out, "<p>No game has been finished.</p>\n");
    } else {
        html_add(out, "<h2>Latest games</h2>\n");
        html_begin_table(out, headings);
        json_array_foreach (games, i, item) {
            html_add(out, "\n<tr><td>");
            add_world_link(visit, report_text_of(item, "world"));
            add_game_cells(out, item);
        }
        html_end_table(out);
    }
    html_end(visit);
}

void report_html_game(const struct visit *visit, const json_t *answer)
{
    struct buffer *out = &visit->response->body;
    char *title =
        xasprintf("%s: %s", report_text_of(answer, "name"), report_text_of(answer, "cause"));
    html_begin(visit, title);
    free(title);
    html_add(out, "<p>");
    report_html_names(out, report_text_of(answer, "name"));
    html_add(out, " in ");
    add_world_link(visit, report_text_of(answer, "world"));
    html_add(out, ", %s UTC</p>\n<dl>", clock_minute(report_number_of(answer, "ended")).text);
    add_figure(out, "Points", answer, "points");
    add_figure(out, "Depth", answer, "depth");
    add_figure(out, "Turns", answer, "turns");
    html_add(out, "</dl>\n");
    if (json_is_string(json_object_get(answer, "dump")))
        html_add(out, "<pre tabindex=0>%s</pre>\n", report_text_of(answer, "dump"));
    else
        html_add(out, "<p class=notice>The rest is secret until the contest closes.</p>\n");
    html_end(visit);
}
